import { expect } from "./test";

/** No word of a table's headings or ratings runs over two lines, or out of its cell. */
export async function expectWholeWords(page) {
  await expect(page.getByRole("table").first()).toBeVisible();
  const broken = await page.getByRole("table").evaluateAll((tables) =>
    tables.flatMap((table) => {
      const found = [];
      const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const text = texts.currentNode;
        const unseen = text.parentElement.offsetWidth <= 1;
        if (unseen || text.parentElement.closest(".cell-note, [data-open]")) continue;
        const cell = text.parentElement.closest("th, td").getBoundingClientRect();
        for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          const boxes = [...range.getClientRects()];
          if (boxes.length > 1 || boxes.some(({ right }) => right > cell.right + 1)) found.push(word);
        }
      }
      return found;
    }),
  );
  expect(broken).toEqual([]);
}

/** Every column of the matrix is in the window, with no scrolling sideways. */
export async function expectAllColumns(page) {
  const frame = await page.locator(".matrix-frame").boundingBox();
  const last = await page.getByRole("columnheader").last().boundingBox();
  expect(last.x + last.width).toBeLessThanOrEqual(frame.x + frame.width + 1);
  await expectWholeWords(page);
}
