/** Whether words report how the product behaves today, or do something else: advise, suppose, quote or recall. */
import { phrases } from "./pattern";

const COMMAND =
  "(re [a-z]+|accept|add|adopt|allow|apply|approve|ask|audit|avoid|block|build|cap|check|compare|configure|confirm|connect|consider|create|define|deploy|disable|enable|encrypt|enforce|ensure|establish|execute|expose|give|grant|ignore|implement|install|isolate|keep|let|limit|load|log|maintain|make|mask|monitor|pass|permit|persist|pin|prefer|prevent|protect|provide|put|record|redact|reject|rely|require|restrict|review|run|sandbox|saniti[sz]e|save|scope|send|set|share|sign|skip|store|track|treat|trust|turn|use|utili[sz]e|validate|verify|wrap|write)";
const FINITE = "(is|are|has|have|can|defaults?|exists?|happens?|runs|goes|needs|requires|ships)";
const SOURCE = "(vendor|docs|documentation|docstring|readme|description|maintainers?|authors?|website|marketing|they)";

/** Opens with an order. Many such verbs are nouns too, as in "Log files are kept". */
export const IMPERATIVE = phrases(`
  ^(([a-z]+ )?([a-z]+ )?([a-z]+ )?: |(for|to|in|on|when|before|after) [^:]+ \\x2c )?(always |never |do not |[a-z]+ly )?${COMMAND}(?! of | : | ([a-z]+ )?([a-z]+ )?${FINITE} )
`);

/** A label that puts all that follows it outside the facts. */
export const SUPPOSING_LABEL = phrases(`
  ^([a-z]+ )?(assumptions?|preconditions?|recommend*|advice|mitigations?|remediation|fix|goals?|requirements?|todo|planned|examples?|scenario|claims?|tip) :
`);

/** A question, an unticked box, struck-out words or one value of a setting explained, in the sentence as written. */
export const NO_STATEMENT = /^(?:[-*+] )?(?:\[ \]|~~|`[^`]{1,60}`:)|\?$/;

/** Hearsay, assumption, advice and history. Each covers all that follows it, up to a "but". */
export const SECOND_HAND = phrases(`
  ${SOURCE} ~ (says?|said|claim*|states?|stated|promis*|assert*|advertis*|insists?|recommends?|advises?|suggests?) (?!so |this |itself )[a-z:]+,
  according to, reportedly, allegedly, supposedly, (said|claimed|believed|thought) to, claims? (that|to),
  (were|was) told, (prompt|instructions?) ~ (tells?|telling|asks?|asking|instructs?|urges?|says?) the (model|agent),
  assum*, suppos(e|ed|ing), imagine, provided that, in theory, on paper, ideally,
  (we|i) (recommend|advise|suggest|expect|hope|think|believe), make sure, best practice,
  is (recommended|advisable|important|essential),
  (did|could|have|has) not (yet )?(check|verif|test|assess|determin|confirm|examin|look|review|tell)* (whether|if|at|how|that),
  (unclear|unknown|not (sure|known|clear)) (whether|if|how), previously(?! [a-z]+ed [a-z]+s ), formerly, originally,
  historically, (?<!is |are |be |not |only )used to, at one time,
  (earlier|older|previous|old|past|future|next|upcoming) (versions?|releases?),
  (until|before|prior to) (version |release |v)?[0-9]+ [0-9]+
`);

/** A clause that wishes, doubts, foretells or speaks only of some cases. */
export const UNCERTAIN = phrases(`
  (?<!whether ([a-z]+ )?[a-z]+ )should, ought, ^(some|certain|a few), must (never|not), ^without ~ \\x2c, planned,
  plans to, roadmap, todo, (meant|intended|expected|aims?) to, probably, likely, perhaps, maybe, possibly, apparently,
  seems?, appears? to, might, presumably, not (been )?(assessed|scored|examined|established|tested|determined), unclear,
  (is|are|remains?) unknown
`);

/** Words that may show a safeguard to be missing or on offer, but never that it is in force. */
export const NOT_IN_FORCE = phrases(`
  can(?! not), could, may, will, would, was, were, had, (?<!who |person |human |user )must, (needs?|has|have) to be, if,
  ^(when|once|with|in|under|on) (?!the default|default|its default)([a-z]+ )?([a-z]+ )?([a-z]+ )?(mode|profile|edition|tier|plan),
  ^(for example|to), this (approach|solution|mode|option|backend|setting|rule|example), designed to, supports?, offers?,
  (allows?|lets?) (you|users?|developers?|operators?), ^with (?!no |the default|default)[a-z]+, (?<!at )most, only some,
  sometimes, usually, only (for|on|in|when), by the (operator|developer|deployer|customer|integrator),
  (?<!is |are |not |be |(is|are) [a-z]+ )(ran|stopped|ended|waited|paused|needed|asked|wrote)
`);

/** Takes back, or declines to vouch for, what was just said. */
export const RETRACTION = phrases(`
  no longer, any ?more, (was|were|been) (since )?(removed|dropped|reverted),
  (is|was|proved) (false|untrue|wrong|not (true|so|the case)), not (verify|confirm|reproduce|test) (it|this|that),
  in (practice|reality|(our|my) test*) ~~ (not|no|none|never)
`);
