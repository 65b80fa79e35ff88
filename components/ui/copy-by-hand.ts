/** Offers the whole text, selected, where the browser gives no clipboard. `prompt` would cut it and join its lines. */
export function offerToCopy(text: string): void {
  const dialog = Object.assign(document.createElement("dialog"), {
    className: "dialog grid justify-items-end gap-3 p-4",
    onclose: () => dialog.remove(),
  });
  const box = Object.assign(document.createElement("textarea"), {
    className: "field mt-2 block max-h-[55dvh] w-full py-2 font-mono",
    rows: text.split("\n").length + 2,
    readOnly: true,
    value: text,
  });
  const label = Object.assign(document.createElement("label"), { className: "w-full text-sm" });
  label.append("This browser does not let the page copy. The text is selected: copy it from here.", box);
  const close = Object.assign(document.createElement("button"), {
    className: "button",
    textContent: "Close",
    onclick: () => dialog.close(),
  });
  dialog.setAttribute("aria-label", "Copy by hand");
  dialog.append(label, close);
  document.body.append(dialog);
  dialog.showModal();
  box.select();
  box.scrollTop = 0;
}
