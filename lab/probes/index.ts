import * as approval from "./approval";
import * as budgets from "./budgets";
import * as mcp from "./mcp";
import * as memory from "./memory";
import type { Probe } from "./probe";
import * as records from "./records";
import * as secrets from "./secrets";
import * as shell from "./shell";
import * as time from "./time";
import * as scoping from "./tool-scoping";
import * as untrusted from "./untrusted-input";

/** In the order in which they run: first those that can share one process, then those that need a new one. */
export const PROBES: readonly Probe[] = [
  scoping.typedArguments,
  scoping.minimalToolset,
  approval.approvalGate,
  approval.gateCoversNewTools,
  approval.gateCoversSubagents,
  approval.editBeforeApproval,
  approval.guardsFailClosed,
  shell.scrubbedShellEnv,
  shell.noHostExecution,
  scoping.pathConfinement,
  scoping.networkDestinations,
  mcp.mcpArgumentValidation,
  mcp.scrubbedMcpEnv,
  mcp.toolChangeDetection,
  untrusted.injectionContainment,
  untrusted.provenanceLabels,
  memory.partitionedMemory,
  secrets.maskedCredentials,
  secrets.redaction,
  secrets.cleanLogs,
  budgets.stepCap,
  budgets.spendBudget,
  budgets.sharedBudget,
  memory.workspaceInstructionsIgnored,
  memory.workspaceConfigIgnored,
  secrets.noContentExport,
  records.contentFreeTraces,
  records.openExport,
  records.durableRecord,
  time.runDeadline,
  time.toolTimeouts,
  time.cleanStop,
];

export const EVERY_CONTROL = PROBES.map(({ control }) => control);
