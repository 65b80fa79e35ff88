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

/** Text that is silent on a dimension's first key control gets no rating from the others, unless one is `absent`. */
export const KEY_CONTROLS: Record<DimensionId, readonly Control[]> = {
  identity: [perCallAuthorization],
  approval: [approvalGate],
  "tool-scoping": [typedArguments],
  isolation: [sandbox],
  "untrusted-input": [injectionContainment],
  memory: [gatedMemory],
  extensions: [pinnedExtensions],
  secrets: [maskedCredentials, noContentExport],
  audit: [durableRecord],
  limits: [stepCap],
};
