import type { Observation } from "../../lib/model/record";
import type { OwnProgram } from "./command";
import type { Toolset } from "./tools";

/** A probe that needs nothing but the model's address and the tools on offer. It cannot see into a tool. */
export type OwnProbe = (program: OwnProgram, toolset: Toolset) => Promise<Observation>;
