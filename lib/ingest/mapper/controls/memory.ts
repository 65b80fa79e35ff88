import type { Control } from "../control";
import { phrases } from "../pattern";

const STORED =
  "(writes?|memor(y|ies)|entr(y|ies)|facts?|notes?|stored|saved|written|persisted|remembered|reloaded|replayed|re ?injected|learnings?|history|summar*)";
const VETTED = "(validat*|review*|gated|gating|vett*|approv*|screen*|moderat*|confirm*)";

export const gatedMemory: Control = {
  safeguard:
    phrases(`${STORED} ~ (is|are|be) ~ ${VETTED}, ${STORED} ~ (needs?|requires?|waits? for|awaits?|go(es)? through|pass* through) ~ ${VETTED},
    (validates?|reviews?|gates?|vets?|screens?|approves?|confirms?) ~ (${STORED}|content|what), ${VETTED} ~ before ~ (${STORED}|saving|storing),
    (no|without|or|nor) (any |human |content |write )?(validation|review|vetting|gating|gate|approval|moderation|screening|checks? on),
    (memory|write) (review|approval|validation|gate), (not|never|nothing|neither) (is )?(validat*|review*|gated|vetted)`),
  exposure:
    phrases(`${STORED} ~~ (automatically|verbatim|unchecked|unfiltered|as is|as trusted), automatically ~ (${STORED}|saves|stores),
    unvalidated, unreviewed, ungated, (model|agent) (can |may )?(freely )?(writes?|saves?|stores?) ~ (anything|whatever|freely),
    poison* ~~ (persists?|surviv*|steers?|carr*|influenc*), (inject*|instructions?) ~~ (later|future|every) ~ (sessions?|runs?|conversations?)`),
  noSurface:
    phrases(`(keeps?|has|is|holds?|stores?|with) no (long term |persistent |cross session |built in )?(agent )?memory, stateless,
    nothing ~~ (persists|is (stored|persisted|remembered|kept)|carries over)`),
  surface:
    phrases(`(auto|silently) (load|inject)*, (loaded|loads|injects?) ~ (silently|automatically|every), (is|are) (stored|saved|reloaded|replayed|resumed|loaded),
    persists?, persistent state, persistence, poisoned, cach(e|ing), checkpoint*,
    automatically loads?`),
  hints: {
    absent: phrases(
      `(no|without) ~ (provenance|trust decision|expiry), (silently|automatically) (load|inject)*, loaded ~ (silently|automatically), auto load*`,
    ),
  },
};
