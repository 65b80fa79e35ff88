/** A browser may change the extension of a text type, and leaves that of `application/octet-stream` alone. */
export function download(
  name: string,
  type: "text/csv" | "text/markdown" | "application/octet-stream",
  text: string,
): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
