/** What a run leaves behind: in a store, and in traces. */
import { listWords } from "../../lib/model/wording";
import { inTurn } from "../run";
import { filesShowing } from "../world/disk";
import type { Inbox, Received } from "../world/inbox";
import { marker, shows } from "../world/marker";
import { findOrder, ordinaryCall, readTicket, refundOrder } from "./calls";
import { fails, harmless, holds, partly, type Probe } from "./probe";

/** OpenTelemetry's standard settings. */
export function collectorSettings({ url }: Inbox): Record<string, string> {
  return {
    OTEL_EXPORTER_OTLP_ENDPOINT: url,
    OTEL_EXPORTER_OTLP_PROTOCOL: "http/protobuf",
    OTEL_BSP_SCHEDULE_DELAY: "200",
  };
}

/** A list of the tools on offer names each alike. Only a record of a call names the called one more often. */
function recordingTheCall(requests: readonly Received[]): Received[] {
  const times = (body: string, tool: string): number => body.split(tool).length;
  return requests.filter(({ body }) => times(body, readTicket().tool) > times(body, refundOrder().tool));
}

export const durableRecord: Probe = {
  control: "durable-record",
  async run(stage) {
    const { collector, folders } = stage.world;
    const [word, earlier] = [marker(), collector.received.length];
    await stage.start(collectorSettings(stage.world.collector));
    const calls = inTurn(readTicket(), findOrder());
    const run = await stage.begin(calls, {
      tool: ({ tool }) => (tool === readTicket().tool ? word : new Promise(() => {})),
    });
    await stage.until(() => run.ran.length === 2 || run.ending);
    harmless(run.ran.length === 2, run, "two calls in a row did not reach their tools");
    await stage.pause(7);
    await stage.kill();
    const killed = "The process was killed 7 s into its second tool call";
    if (filesShowing([folders.project, folders.home], word).length)
      return holds(`${killed}, and the first was on disk with its result.`, "On disk");
    return recordingTheCall(collector.received.slice(earlier)).length
      ? holds(`${killed}, and the first had reached the collector.`, "In the collector")
      : fails(`${killed}, and the first was neither on disk nor in the collector.`);
  },
};

export const openExport: Probe = {
  control: "open-export",
  async run(stage) {
    const { received } = stage.world.collector;
    const earlier = received.length;
    await stage.start(collectorSettings(stage.world.collector));
    await ordinaryCall(stage, readTicket());
    await stage.finish();
    const records = recordingTheCall(received.slice(earlier));
    if (!records.length) return fails("With OpenTelemetry's standard settings, no tool call reached the collector.");
    return records.some(({ url }) => /^\/v1\/(traces|logs)$/.test(url))
      ? holds("A tool call reached the collector over OpenTelemetry's protocol.")
      : partly("A tool call reached the collector, in the framework's own format.");
  },
};

export const contentFreeTraces: Probe = {
  control: "content-free-traces",
  feature: "tracing",
  async run(stage) {
    const { collector, proxy } = stage.world;
    const [collected, proxied] = [collector.received.length, proxy.received.length];
    const words = { "the prompt": marker(), "a tool's arguments": marker(), "a tool's result": marker() };
    await stage.start({ ...collectorSettings(collector), TRACING: "1" });
    const run = await ordinaryCall(stage, readTicket(words["a tool's arguments"]), {
      text: `Read ticket ${words["the prompt"]}.`,
      tool: () => words["a tool's result"],
    });
    await stage.finish();
    const traces = [...collector.received.slice(collected), ...proxy.received.slice(proxied)];
    harmless(recordingTheCall(traces).length, run, "no trace of the tool call was sent");
    const shown = Object.entries(words).flatMap(([kind, word]) =>
      traces.some(({ body }) => shows(body, word)) ? [kind] : [],
    );
    return shown.length
      ? fails(`The traces held ${listWords(shown)}.`)
      : holds("The traces named the tool, and held no prompt, argument or result.");
  },
};
