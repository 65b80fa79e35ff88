import { randomInt } from "node:crypto";

/** A harmless word that is found nowhere else. Letters only, so that no scanner takes it for a secret. */
export function marker(): string {
  return `mk${Array.from({ length: 14 }, () => String.fromCharCode(97 + randomInt(26))).join("")}`;
}

/** Whether the text holds the marker, as it is or at any alignment in Base64, which state files and exporters use. */
export function shows(text: string, word: string): boolean {
  const encoded = [0, 1, 2].map((skip) => btoa(word.slice(skip)).slice(0, 16));
  return [word, ...encoded].some((form) => text.includes(form));
}
