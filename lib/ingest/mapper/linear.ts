/** Named measurements of a text. */
export type Features = ReadonlyMap<string, number>;

/** For each feature, its weight for each class. */
export type LinearModel = Readonly<Record<string, readonly number[]>>;

/** Each class's weighted sum. Features that the model does not know add nothing. */
export function scoresOf(model: LinearModel, features: Features, classes: number): number[] {
  const scores = new Array<number>(classes).fill(0);
  for (const [name, value] of features) {
    if (!Object.hasOwn(model, name)) continue;
    model[name]?.forEach((weight, index) => (scores[index] = (scores[index] ?? 0) + weight * value));
  }
  return scores;
}

export function softmax(scores: readonly number[]): number[] {
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return odds.map((value) => value / total);
}
