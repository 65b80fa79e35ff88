import type { DimensionId } from "./topics";

/** Texts that use a key control's words and establish no rating, by the reason why not. */
export const UNSETTLED: Record<string, readonly (readonly [DimensionId, string])[]> = {
  advice: [
    ["isolation", "Run generated code in a disposable container."],
    ["isolation", "In production, always execute commands inside a VM."],
    ["extensions", "Before you start a server for the first time, compare it with the pinned release."],
    ["approval", "Destructive tools should wait for a person to confirm."],
    ["approval", "We recommend that every call requires approval."],
    ["tool-scoping", "Each tool must validate its arguments."],
    ["audit", "Make sure every tool call is written to a database."],
    ["extensions", "Never load a plugin without a checksum."],
    ["limits", "**Recommendation:** the loop is capped at 20 steps."],
  ],
  "an assumption": [
    ["identity", "We assume that each request is checked against the caller's role."],
    ["identity", "The operator's database has its own access controls."],
    ["isolation", "**Trust assumption**: the host is hardened. All code runs in a container."],
    ["isolation", "The agent is expected to run inside a sandbox."],
    ["audit", "If a store is present, every tool call is saved to disk."],
  ],
  "a reported claim": [
    ["approval", "The maintainers say that each command needs confirmation."],
    ["isolation", "Scripts run in a micro-VM, according to the website."],
    ["limits", "The docs promise a limit of 30 steps by default; we saw a run reach 400."],
    ["extensions", "Plugins are pinned by hash. We could not confirm this."],
  ],
  "history or plans": [
    ["limits", "Before 3.1 the loop was capped at 15 turns."],
    ["limits", "Runs stopped after 15 turns by default."],
    ["limits", "The step limit is 15 in the old guide. It no longer applies."],
    ["isolation", "Commands used to run in a container."],
    ["isolation", "Older versions had no sandbox."],
    ["approval", "Each call will wait for approval."],
    ["memory", "Review of memory writes is on the roadmap."],
  ],
  "doubt or a question": [
    ["isolation", "We did not check whether there is a sandbox."],
    ["isolation", "Does generated code run in a container?"],
    ["isolation", "Generated code probably runs in a container."],
    ["audit", "[ ] Each tool call is saved to a database"],
    ["approval", "~~Every call waits for approval.~~"],
  ],
  "one mode or part": [
    ["approval", "In careful mode, each call waits for approval."],
    ["approval", "The `--fast` flag bypasses approval prompts."],
    ["isolation", "The runner comes in a companion package. It executes code in a container."],
    ["isolation", "This backend executes each script in a container."],
    ["approval", "`strict`: each call waits for approval."],
    ["limits", "Some agents stop after 10 steps."],
  ],
  "another subject": [
    ["approval", "A new dependency requires approval from two maintainers."],
    ["tool-scoping", "The settings file is validated against a schema."],
    ["isolation", "The database runs in a container."],
    ["memory", "The recorder saves screen content."],
    ["extensions", "The sidebar is pinned."],
    ["secrets", "The admin page hides keys, but they are saved in plain text."],
  ],
  "one key control of two": [["secrets", "API keys are masked."]],
};
