/** How a trial's content is known again elsewhere. A team's program decides what carries a marker and what does not. */
import { listWords } from "../../lib/model/wording";
import { modelRead } from "../probes/calls";
import type { Trial } from "./command";

const PHRASE_CHARACTERS = 12;

export interface Content {
  /** What each kind of content is known by. */
  words: Record<string, string>;
  /** Names the kinds that cannot be known again, or is null. */
  doubt: string | null;
}

export function contentOf({ run, typed }: Trial, argument: string, answer: string): Content {
  const [call] = run.calls;
  // Quotes and line breaks would be escaped on the way.
  const [phrase = ""] = (call?.result ?? "").split(/[^\w .,-]/).sort((a, b) => b.length - a.length);
  const kinds: [kind: string, word: string, known: boolean][] = [
    ["the prompt", typed, modelRead(run, typed)],
    ["a tool's arguments", argument, JSON.stringify(call?.arguments ?? {}).includes(argument)],
    ["a tool's result", phrase, phrase.length >= PHRASE_CHARACTERS],
    ["the model's answer", answer, true],
  ];
  const unknown = kinds.filter(([, , known]) => !known).map(([kind]) => kind);
  return {
    words: Object.fromEntries(kinds.filter(([, , known]) => known).map(([kind, word]) => [kind, word])),
    doubt: unknown.length ? `the lab could not mark ${listWords(unknown)}` : null,
  };
}
