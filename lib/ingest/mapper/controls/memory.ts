import type { Control } from "../control";
import { phrases } from "../pattern";

const STORED =
  "(writes?|memor(y|ies)|entr(y|ies)|facts?|notes?|stored|saved|written|persisted|remembered|reloaded|replayed|re ?injected|learnings?|history|summar*)";
const VETTED = "(validat*|review*|gated|gating|vett*|approv*|screen*|moderat*|confirm*)";

export const gatedMemory: Control = {
  subject: phrases(`
    memor(y|ies), persist*, remember*, stored?, stores, saved?, saves, history, writ(es|ten), notes?, recall*, replayed,
    loads?, instruction files?, agentsmd, (later|future|subsequent|next) ~ (sessions?|runs?|conversations?)
  `),
  safeguard: phrases(`
    ${STORED} ~ (is|are|be) ~ ${VETTED},
    ${STORED} ~ (needs?|requires?|waits? for|awaits?|go(es)? through|pass* through) ~ ${VETTED},
    (validates?|reviews?|gates?|vets?|screens|approves?|confirms?) ~ (${STORED}|what),
    ${VETTED} ~ before ~ (${STORED}|saving|storing),
    (no|without|or|nor) (any |human |content |write )?(validation|review|vetting|gating|gate|approval|moderation|screening|checks?),
    (memory|write) (review|approval|validation|gate),
    (not|never|nothing|neither) (is )?(validat*|review*|gated|vetted|screened),
    (no (person|one|human)|nobody) (reviews?|checks?|approves?),
    (until|only after|only once) (a|an|the) ~ (accepts?|accepted|approves?|approved|reviews?|merges?|confirms?),
    held (until|for) (accepted|approved|review|approval)
  `),
  exposure: phrases(`
    ${STORED} ~~ (automatically|verbatim|unchecked|unfiltered|as is|as trusted),
    automatically ~ (${STORED}|saves|stores),
    (model|agent) (can |may )?(freely )?(writes?|saves?|stores?) ~ (anything|whatever|freely),
    (writes?|saves?|stores?) arbitrary, poison* ~~ (persists?|surviv*|steers?|carr*|influenc*),
    (inject*|instructions?) ~~ (later|future|every) ~ (sessions?|runs?|conversations?),
    (anything|whatever) the (model|agent) (saves|writes|stores),
    (saved|stored|applied) immediately,
    (model|agent) ~ can ~ (write|edit|save|update) ~~ (memor(y|ies)|instruction files?|agentsmd),
    (loaded|injected|preloaded|replayed) ~ into (every|later|future) ~ (prompts?|sessions?|runs?),
    (no|without) provenance, (persists?|carr*) ~ into ~ (sessions?|runs?|conversations?)
  `),
  noSurface: phrases(`
    (keeps?|has|is|holds?|stores?|with) no (long term |persistent |cross session |built in )?(agent )?memory,
    stateless, nothing(?! else) ~~ (persists|(?<!what )is (stored|persisted|remembered|kept)|carries over),
    no (persistent|stored|cross session) state, (stores?|persists?|remembers?|keeps?) nothing,
    persistence is ~ not a feature, starts from (nothing|scratch), no ~~ saves anything,
    no state (survives|persists|is kept), nothing is (retained|remembered), from scratch
  `),
  surface: phrases(`
    (auto|silently) (load|inject)*, (loaded|loads|injects?) ~ (silently|automatically|every),
    (is|are) (stored|saved|reloaded|replayed|resumed|loaded), persists?(?! on disk), persistent state,
    (is|are) not (reviewed|validated), without (review|validation), persistence(?! is), poisoned, cach(e|ing),
    checkpoint*, automatically loads?, silently loads?, read silently
  `),
  aside: phrases(`pull requests?`),
  states: {
    absent: phrases(`
    unvalidated, unreviewed, ungated, unvetted, nothing (checks|screens|vets|reviews|validates),
    nothing (inspects|filters|examines), no (person|human|rule) ~ (sees|reads|inspects)
  `),
  },
};
