/** With no more frameworks than this, a comparison has room for each note and setting. */
export const ROOM_FOR_NOTES = 4;

/** The classes by which matrix.css lays out a comparison. Inlined as source, so it refers to nothing outside itself. */
export function comparisonLayout(columns: number, roomForNotes: number): string {
  return [
    "comparison",
    columns <= roomForNotes && "with-notes",
    columns > 12 && "dense",
    columns <= 3 ? "fits-phone" : columns <= 12 ? "fits-laptop" : columns <= 20 && "fits-desktop",
  ]
    .filter(Boolean)
    .join(" ");
}
