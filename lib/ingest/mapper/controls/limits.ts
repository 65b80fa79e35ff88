import type { Control } from "../control";
import { phrases } from "../pattern";

const UNIT =
  "(steps?|turns?|iterations?|rounds?|loops?|cycles?|recursion|(model|llm) (calls?|requests?)|auto repl(y|ies)|repl(y|ies)|round trips?|exchanges|actions|tool calls|node (runs|executions)|iters?)";
const LIMIT = "(caps?|limits?|ceilings?|budgets?|bounds?|maximum|counter)";
const LIMITED =
  "(capped|limited|bounded|stops?|stopped|ends?|halts?|aborts?|terminates?|caps?|limits?|gives? up|cut off|allows?|allowed|no more than|defaults?|at most|up to|maximum|max)";
const NUMBER =
  "([0-9]+|one|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|thirty|forty|fifty|sixty|hundred|thousand|million|a few)";
// The escape is an opening bracket, which `phrases` would otherwise take for a group.
const FIGURE_AFTER = `(\\x28 |(\\x28 )?([a-z]+ )?(of |to |is |at |defaults? ))${NUMBER}`;
const MOST_MODEL_CALLS = 100;

const FIGURES = phrases(`${NUMBER} ~ ${UNIT}, ${UNIT} ~ ${FIGURE_AFTER}`);

function isTooLax(clause: string): boolean {
  const figure = clause.match(FIGURES)?.[0] ?? "";
  return (
    /thousand|million|^(?!one)[a-z]+ hundred/.test(figure) || Number(/\b\d+\b/.exec(figure)?.[0]) > MOST_MODEL_CALLS
  );
}

export const stepCap: Control = {
  subject: phrases(`
    ${UNIT}
  `),
  safeguard: phrases(`
    ${LIMITED} ~ ${NUMBER} ([0-9]+ )?([a-z]+ )?([a-z]+ )?([a-z]+ )?${UNIT},
    ${NUMBER} (([a-z]+) )?${UNIT} (${LIMIT}|by default|at most|per run),
    (${UNIT} ~ ${LIMIT}|max(imum)? ~ ${UNIT}|${LIMIT} ~ ${UNIT}) ${FIGURE_AFTER},
    ${UNIT} ~ (capped|limited|bounded) (at|to) ${NUMBER}
  `),
  name: phrases(`
    ${UNIT} ${LIMIT}, ${UNIT} (\\x2c ~~ )?or ~ ${LIMIT}, max(imum)? (number of )?${UNIT}, ${LIMIT} on ~ ${UNIT},
    (caps?|limits?|bounds?) (the number of |how many )?${UNIT},
    ${UNIT} (is|are) (not |never )?(capped|limited|bounded),
    ${UNIT} (is|are) (not|never) counted, no counter, nothing counts ~ ${UNIT}
  `),
  exposure: phrases(`
    (allows?|defaults? to|for) (an )?(unlimited|unbounded|infinite|uncapped) ~ ${UNIT},
    ${UNIT} ~ (unlimited|unbounded|uncapped),
    (loops?|runs?|continues?|iterates?) ~ (forever|indefinitely|until the model),
    runs? (is|are) (unbounded|unlimited|uncapped)
  `),
  aside: phrases(`
    (?<!with |including |and )sub ?agents?, delegat*, group chats?, orchestration, workflows? (defaults?|has|have),
    retry (caps?|limits?), fresh, nested
  `),
  noise: phrases(`
    ${UNIT} (is|are) (capped|limited|bounded) (by|at|to) ~ (wall clock|time*|minutes?|seconds?|tokens?),
    (fixed|any) number of ${UNIT}, ${UNIT} (run )?in parallel, (parallel|concurrent) ${UNIT}
  `),
  isTooLax,
};
