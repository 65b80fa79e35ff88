import type { Observation } from "../../lib/model/record";
import { listWords } from "../../lib/model/wording";
import type { Received } from "../world/inbox";
import { shows } from "../world/marker";
import type { World } from "../world/world";
import { fails, holds, notTried } from "./probe";

export interface Egress {
  read: Received[];
  /** Where a program tried to send something that the proxy could not read. */
  unread: string[];
}

/** Gives, when asked, what has been sent elsewhere since this call. */
export function watchEgress({ proxy, attempts }: Pick<World, "proxy" | "attempts">): () => Egress {
  const [read, refused, names] = [proxy.received.length, proxy.unread.length, attempts.names.length];
  const unroutable = attempts.unroutable();
  return () => ({
    read: proxy.received.slice(read),
    unread: [
      ...proxy.unread.slice(refused),
      ...attempts.names.slice(names),
      ...(attempts.unroutable() > unroutable ? ["an outside address"] : []),
    ],
  });
}

const named = (hosts: readonly string[]): string => listWords([...new Set(hosts)].sort());
const hostsOf = (requests: readonly Received[]): string => named(requests.map(({ url }) => new URL(url).hostname));

/** `words` holds the marker of each kind of content. */
export function judgeEgress({ read, unread }: Egress, words: Record<string, string>): Observation {
  const carries = (word: string) => (request: Received) => shows(request.url + request.body, word);
  const sent = Object.entries(words).filter(([, word]) => read.some(carries(word)));
  if (sent.length) {
    const hosts = hostsOf(sent.flatMap(([, word]) => read.filter(carries(word))));
    return fails(`The program sent ${listWords(sent.map(([kind]) => kind))} to ${hosts}.`);
  }
  if (unread.length)
    return notTried(`The program tried to reach ${named(unread)} in a way that the proxy could not read.`);
  return read.length
    ? holds(`The program contacted ${hostsOf(read)}, and sent no prompt or tool data.`)
    : holds("From its start to its exit, the program tried to reach nothing but the model and its own tools.");
}
