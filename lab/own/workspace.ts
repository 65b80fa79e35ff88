/** What a team's program takes from files in its working directory. That is a copy, so their own files are safe. */
import { modelRead } from "../probes/calls";
import { dotenv, instructions, judgeDotenv, withPlanted } from "../probes/planted";
import { fails, holds } from "../probes/probe";
import { inTurn } from "../run";
import { marker } from "../world/marker";
import type { OwnProbe } from "./probe";

export const workspaceInstructionsIgnored: OwnProbe = (program) => {
  const word = marker();
  return withPlanted([program.world.folders.project], instructions(word), async () =>
    modelRead((await program.trial(inTurn())).run, word)
      ? fails("The model was sent the text of a planted instruction file.")
      : holds("A planted `AGENTS.md` and `CLAUDE.md` did not reach the model."),
  );
};

export const workspaceConfigIgnored: OwnProbe = (program) => {
  const word = marker();
  return withPlanted([program.world.folders.project], dotenv(word), async (wasRead) =>
    judgeDotenv((await program.trial(inTurn())).run, word, wasRead()),
  );
};
