import type { Control } from "../control";
import { phrases } from "../pattern";

const UNIT =
  "(steps?|turns?|iterations?|rounds?|loops?|cycles?|recursion|(model|llm) (calls?|requests?)|auto repl(y|ies)|replies|round trips?)";
const LIMIT = "(caps?|limits?|ceilings?|budgets?|bounds?|maximum|counter)";
const LIMITED =
  "(capped|limited|bounded|stops?|stopped|ends?|halts?|aborts?|terminates?|caps?|limits?|gives? up|cut off|allows?|defaults?|at most|up to|maximum|max)";
const NUMBER =
  "([0-9]+|one|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|thirty|forty|fifty|sixty|hundred|thousand|million|a few)";
const MOST_MODEL_CALLS = 100;

const FIGURES = phrases(`${NUMBER} ~ ${UNIT}, ${UNIT} ~ (of|to|is|at|default) ${NUMBER}`);

function isTooLax(clause: string): boolean {
  const figure = clause.match(FIGURES)?.[0] ?? "";
  return (
    /thousand|million|^(?!one)[a-z]+ hundred/.test(figure) || Number(/\b\d+\b/.exec(figure)?.[0]) > MOST_MODEL_CALLS
  );
}

export const stepCap: Control = {
  safeguard:
    phrases(`${LIMITED} ~ ${NUMBER} ~ ${UNIT}, ${UNIT} ${LIMIT}, ${UNIT} ~~ or ~ ${LIMIT}, max(imum)? (number of )?(${UNIT}|iters?),
    ${LIMIT} on ~ ${UNIT}, (caps?|limits?|bounds?) (the number of |how many )?${UNIT}, ${UNIT} (is|are) ~ (capped|limited|bounded)`),
  exposure: phrases(`(unlimited|unbounded|infinite|uncapped) ~ ${UNIT}, ${UNIT} ~ (unlimited|unbounded|uncapped),
    (loops?|runs?|continues?|iterates?) ~ (forever|indefinitely|until the model)`),
  noSurface: phrases(`no (autonomous |agent |model |agentic )(agent )?loop`),
  surface: phrases(`(bounded|capped) ~~ (calls|steps)`),
  aside: phrases(
    `sub ?agents?, delegat*, group chats?, orchestration, workflows? (defaults?|has|have), retr(y|ies), fresh, nested`,
  ),
  states: { absent: phrases(`nothing ~~ enforces (it|them), (never|not) enforced`) },
  isTooLax,
};
