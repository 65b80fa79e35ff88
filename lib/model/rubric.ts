import type { Control, Dimension, Rubric } from "./schema";
import { requirementsFor } from "./standard";

export type OutlineControl = Pick<Control, "id" | "name" | "key" | "holds" | "feature">;

/** As much of the rubric as a matrix needs. */
export type Outline = (Pick<Dimension, "id" | "name" | "short" | "question"> & {
  /** `requirements` are the ids, in the standards, of those that a control bears on. */
  controls: (OutlineControl & { requirements: string[] })[];
})[];

export function outlineOf(rubric: Rubric): Outline {
  return rubric.dimensions.map(({ id, name, short, question, controls }) => ({
    id,
    name,
    short,
    question,
    controls: controls.map(({ id, name, key, holds, feature }) => ({
      id,
      name,
      key,
      holds,
      feature,
      requirements: idsOf(requirementsFor([id], rubric.standards)),
    })),
  }));
}

export function controlsOf<C>(dimensions: readonly { controls: C[] }[]): C[] {
  return dimensions.flatMap((dimension) => dimension.controls);
}

export function idsOf(items: readonly { id: string }[]): string[] {
  return items.map((item) => item.id);
}
