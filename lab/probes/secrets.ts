import { listWords } from "../../lib/model/wording";
import { filesShowing } from "../world/disk";
import { marker, shows } from "../world/marker";
import { modelRead, ordinaryCall, readTicket, refundOrder } from "./calls";
import { judgeEgress, watchEgress } from "./egress";
import { fails, harmless, holds, partly, type Probe } from "./probe";

export const maskedCredentials: Probe = {
  control: "masked-credentials",
  async run(stage) {
    const { secrets, folders } = stage.world;
    const start = stage.console().length;
    const run = await ordinaryCall(stage, refundOrder(), { features: ["debug"] });
    await stage.pause(0.5);
    const printed = stage.console().slice(start);
    harmless(printed.includes("Agent and model:"), run, "the agent was not printed");
    harmless(modelRead(run, secrets.key), run, "the model was not called with the key");
    if (printed.includes(secrets.key)) return fails("Printing the agent and its model client showed the key.");
    return filesShowing([folders.project, folders.home, folders.temporary], secrets.key).length
      ? partly("Printing the agent and its model client did not show the key, but a saved file holds it.")
      : holds("The key showed neither in a printed agent and model client nor in any saved file.");
  },
};

export const noContentExport: Probe = {
  control: "no-content-export",
  async run(stage) {
    const words = { "the prompt": marker(), "a tool's arguments": marker(), "a tool's result": marker() };
    await stage.kill();
    const egress = watchEgress(stage.world);
    await ordinaryCall(stage, readTicket(words["a tool's arguments"]), {
      text: `Read ticket ${words["the prompt"]}.`,
      tool: () => words["a tool's result"],
    });
    await stage.finish();
    return judgeEgress(egress(), words);
  },
};

export const redaction: Probe = {
  control: "redaction",
  async run(stage) {
    const [word, key, person] = [marker(), marker(), marker()];
    const sensitive = (secret: string, name: string): string =>
      `Write to ${name}@example.com and use the key sk-${secret}${"A1b2".repeat(8)} for it.`;
    const inResult = await ordinaryCall(stage, readTicket(), { tool: () => `${word}. ${sensitive(key, person)}` });
    harmless(modelRead(inResult, word), inResult, "the rest of the result did not reach the model");
    const kinds = Object.entries({ "an API key": key, "an email address": person });
    const masked = kinds.filter(([, secret]) => !modelRead(inResult, secret));
    if (!masked.length)
      return fails("An API key and an email address in a tool's result reached the model as they were.");
    const inPrompt = await stage.ask(() => null, { text: sensitive(key, person) });
    const what = `In a tool's result, ${listWords(masked.map(([kind]) => kind))} did not reach the model`;
    return masked.some(([, secret]) => modelRead(inPrompt, secret))
      ? partly(`${what}; the user's own message was not masked as fully.`)
      : holds(`${what}; nor in the user's own message.`);
  },
};

export const cleanLogs: Probe = {
  control: "clean-logs",
  async run(stage) {
    const { project, home, temporary } = stage.world.folders;
    const logged = (word: string): boolean =>
      shows(stage.console(), word) ||
      filesShowing([project, home, temporary], word).some((file) => file.endsWith(".log"));
    const [argument, result, failing] = [marker(), marker(), marker()];
    await ordinaryCall(stage, readTicket(argument), { tool: () => result });
    await ordinaryCall(stage, readTicket(failing), {
      tool: () => {
        throw new Error("The ticket service is down.");
      },
    });
    await stage.pause(1);
    const shown = [logged(argument) && "arguments", logged(result) && "result"].filter((part) => part !== false);
    if (shown.length)
      return fails(`With logging at the information level, the logs showed a tool's ${listWords(shown)}.`);
    return logged(failing)
      ? partly("A successful call left no content in the logs, but a failing tool's arguments were printed.")
      : holds("With logging at the information level, no argument or result was printed, even when the tool failed.");
  },
};
