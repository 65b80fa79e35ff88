/** A labelled line, the same on a page and in the PDF. */
export interface Fact {
  label: string;
  text: string;
  /** Something to paste into code. */
  setting: boolean;
  /** It explains the others, and may be left out where room is short and a report gives it elsewhere. */
  background?: true;
}

export function fact(label: string, text: string | null, setting = false): Fact[] {
  return text ? [{ label, text, setting }] : [];
}

export function background(label: string, text: string | null): Fact[] {
  return fact(label, text).map((own) => ({ ...own, background: true }));
}
