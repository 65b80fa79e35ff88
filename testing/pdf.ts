import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

export async function readPdf(bytes) {
  const document = await getDocument({ data: new Uint8Array(bytes) }).promise;
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) {
    const { items } = await (await document.getPage(number)).getTextContent();
    pages.push(
      items
        .map(({ str, hasEOL }) => (hasEOL ? `${str} ` : str))
        .join("")
        .replace(/\s+/g, " "),
    );
  }
  return { document, pages, text: pages.join(" ") };
}
