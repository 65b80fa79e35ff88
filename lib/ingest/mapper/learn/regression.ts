import { type Features, type LinearModel, softmax } from "../linear";

export interface Sample {
  features: Features;
  /** The index of the right class. */
  label: number;
}

const ROUNDS = 200;
const STEP = 0.3;
const MOMENTUM = 0.7;

/** One weight and the state of its descent. */
interface Cell {
  weight: number;
  slope: number;
  squares: number;
  speed: number;
}

function descend(cell: Cell, penalty: number): void {
  const gradient = cell.slope + penalty * cell.weight;
  cell.squares += gradient ** 2;
  cell.speed = MOMENTUM * cell.speed + (STEP * gradient) / Math.sqrt(cell.squares + 1);
  cell.weight -= cell.speed;
  cell.slope = 0;
}

/** Multinomial logistic regression with an L2 penalty. Whole-batch AdaGrad needs no random numbers. Two decimals are kept. */
export function fitRegression(samples: readonly Sample[], classes: number, penalty: number): LinearModel {
  const names = [...new Set(samples.flatMap(({ features }) => [...features.keys()]))].sort();
  const newCell = (): Cell => ({ weight: 0, slope: 0, squares: 0, speed: 0 });
  const table = new Map(names.map((name) => [name, Array.from({ length: classes }, newCell)]));
  const rows = samples.map((sample) => ({
    ...sample,
    terms: [...sample.features].map(([name, value]) => ({ cells: table.get(name) ?? [], value })),
  }));

  for (let round = 0; round < ROUNDS; round++) {
    for (const { terms, label } of rows) {
      const scores = Array.from({ length: classes }, (_, k) =>
        terms.reduce((sum, { cells, value }) => sum + (cells[k]?.weight ?? 0) * value, 0),
      );
      const errors = softmax(scores).map((chance, k) => chance - Number(k === label));
      for (const { cells, value } of terms) cells.forEach((cell, k) => (cell.slope += (errors[k] ?? 0) * value));
    }
    for (const cells of table.values()) for (const cell of cells) descend(cell, penalty);
  }
  return Object.fromEntries(
    [...table].map(([name, cells]) => [name, cells.map(({ weight }) => Number(weight.toFixed(2)) || 0)]),
  );
}
