import type { Control } from "../control";
import type { DimensionId } from "../topics";
import { approvalGate } from "./approval";
import { durableRecord } from "./audit";
import { pinnedExtensions } from "./extensions";
import { perCallAuthorization } from "./identity";
import { sandbox } from "./isolation";
import { stepCap } from "./limits";
import { gatedMemory } from "./memory";
import { maskedCredentials, noContentExport } from "./secrets";
import { typedArguments } from "./tool-scoping";
import { injectionContainment } from "./untrusted-input";

/** The rules for each dimension's key controls, by the ids that the rubric gives them. */
export const KEY_CONTROLS: Record<DimensionId, Readonly<Record<string, Control>>> = {
  identity: { "per-call-authorization": perCallAuthorization },
  approval: { "approval-gate": approvalGate },
  "tool-scoping": { "typed-arguments": typedArguments },
  isolation: { sandbox },
  "untrusted-input": { "injection-containment": injectionContainment },
  memory: { "gated-memory": gatedMemory },
  extensions: { "pinned-extensions": pinnedExtensions },
  secrets: { "masked-credentials": maskedCredentials, "no-content-export": noContentExport },
  audit: { "durable-record": durableRecord },
  limits: { "step-cap": stepCap },
};
