import type { CSSProperties } from "react";
import { RATING_TABLE } from "@/lib/model/rating";

/** The rating table's colours as custom properties: `--default-ink`, `--opt-in-bar` and so on. */
export const RATING_COLOURS: CSSProperties = Object.fromEntries(
  Object.entries(RATING_TABLE).flatMap(([rating, { light, dark }]) =>
    (["ink", "tint", "bar", "onBar"] as const).map((use) => [
      `--${rating}-${use}`,
      `light-dark(${light[use]},${dark[use]})`,
    ]),
  ),
);
