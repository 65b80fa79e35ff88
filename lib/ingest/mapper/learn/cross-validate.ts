import { placeTogether } from "../place-together";
import { type Example, foldsOf } from "./example";
import { learnPlacement } from "./placement";

const FOLDS = 5;

/** How many of each group's paragraphs are placed, or left out, rightly by weights learned without their assessment. */
export function crossValidate(examples: readonly Example[]): Record<string, { right: number; of: number }> {
  const groups: Record<string, { right: number; of: number }> = {};
  for (const { seen, unseen } of foldsOf(examples, FOLDS)) {
    const model = learnPlacement(seen);
    for (const source of new Set(unseen.map((example) => example.source))) {
      const own = unseen.filter((example) => example.source === source);
      const places = placeTogether(
        model,
        own.map(({ text }) => text),
      );
      own.forEach(({ group, dimension }, index) => {
        const counts = (groups[group] ??= { right: 0, of: 0 });
        counts.right += Number(places[index] === dimension);
        counts.of++;
      });
    }
  }
  return groups;
}
