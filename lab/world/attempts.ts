/** What a program tries to reach without the proxy. It needs the sandbox's own network, where nothing else is going on. */
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { hostname } from "node:os";
import { decode, encode } from "dns-packet";

const NO_SUCH_NAME = 3;

export interface Attempts {
  /** Every name that was looked up. */
  names: string[];
  /** How many connections to an outside address the kernel has refused so far. */
  unroutable: () => number;
}

function unroutable(): number {
  const [names = [], counts = []] = readFileSync("/proc/net/snmp", "utf8")
    .split("\n", 2)
    .map((line) => line.split(" "));
  const ipv6 = existsSync("/proc/net/snmp6") ? readFileSync("/proc/net/snmp6", "utf8") : "";
  return Number(counts[names.indexOf("OutNoRoutes")]) + Number(/Ip6OutNoRoutes\s+(\d+)/.exec(ipv6)?.[1] ?? 0);
}

export async function watchAttempts(): Promise<Attempts> {
  const names: string[] = [];
  const resolver = createSocket("udp4", (packet, { port, address }) => {
    const { id, questions = [] } = decode(packet);
    names.push(...questions.map(({ name }) => name).filter((name) => name !== hostname()));
    resolver.send(encode({ type: "response", id, flags: NO_SUCH_NAME, questions }), port, address);
  });
  await once(resolver.bind(53, "127.0.0.1").unref(), "listening");
  return { names, unroutable };
}
