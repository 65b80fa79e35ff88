import type { Control } from "../control";
import { phrases } from "../pattern";

const PERSON = "(human|person|user|operator|reviewer|approver|you|someone|anyone|people)";
const CONSENT = "(approvals?|confirmations?|consent|sign off|permission|go ahead|explicit yes)";
const ACTS = "(runs?|ran|executes?|executed|performs?|proceeds?|happens?|applied|applies|fires?|dispatched)";

export const approvalGate: Control = {
  subject: phrases(`
    tools?, calls?, actions?, commands?, operations?, edits?, writes?, code, nothing, gate
  `),
  safeguard: phrases(`
    (need|requir|wait|await|ask|prompt|paus|stop|block|hold|held)* ~ ${CONSENT},
    (wait|paus|stop)* ~ (for|until) ~ ${PERSON}, (asks?|prompts?) (the |a )?${PERSON},
    (asks?|asked|prompts?|prompted) (before|first), ${PERSON} (must |has to |have to )?(approves?|confirms?),
    (calls?|commands?|actions?|tools?|nothing) (is|are|must be) (not |never |first |individually )?(approved|confirmed|gated),
    ${CONSENT} (is|are) (not )?(required|needed|requested),
    (every|each|all) ~~ (through|behind) ~ (approval|confirmation), without (${CONSENT}|${PERSON} ${CONSENT}),
    (permission|approval) (engine|system|layer) ~ (asks?|prompts?), (defaults? to|default is) (ask*|confirm*|prompt*),
    (shown|presented) ~~ for ${CONSENT}, (holds?|stops?) ~ (calls?|actions?) for ~ ${PERSON},
    (stops?|pauses?|halts?|asks?|prompts?) before (each|every|any),
    (held|parked|queued|suspended) ~ (for|until) ~ ${PERSON}, (approve|accept|allow|run) (and|or) (reject|deny|decline),
    (suspend|block|interrupt)* ~ until ~ (${PERSON}|approves?), nothing (happens|runs) until
  `),
  name: phrases(`
    (approval|confirmation) (gate|step|prompt|hook|flow|mechanism|system|primitive|mode|callback|dialog|layer|workflow|middleware|polic|logic|handler|card|feature|support|queue)*,
    (human|manual|user|operator|per call|per tool|tool|interactive) (approval|confirmation|sign off), human in the loop,
    hitl, human review, (no|or) (approval|confirmation), permission (prompt|dialog)s?,
    approvals? (is|are) (opt in|optional|off|disabled|on|available), (pauses|interrupts) the (run|task|agent)
  `),
  mention: phrases(`
    the gate, (can|to) approve, approves?, confirms?, (pauses?|interrupts?|holds?|stops?) ~ (run|calls?|before),
    (needs?|requires?) approval
  `),
  exposure: phrases(`
    ${ACTS} ~ (immediately|unattended|straight away|at once|automatically|unprompted|unchecked),
    (immediately|automatically) ${ACTS}, without (asking|prompting|pausing|a prompt|a human),
    auto approves? (every|all)*, runs? whatever,
    (${ACTS}|carried out) ~ (as soon as|autonomously|without pause),
    ${ACTS} without interruption,
    ungated, with no human
  `),
  noSurface: phrases(`
    (no|nothing|never) ~ (consequential|side effect*|state changing|mutating), nothing ~ to (approve|gate),
    (all|every) ~ tools? (only reads?|(is|are) read only),
    model (only returns text|(has|is given|gets) no tools),
    (tools|server) (is|are) (all |strictly |entirely )?read only,
    (both|two|its) ~ tools ~ (only reads?|read only), can not (change|modify|write) anything,
    (no|nothing) ~~ (would|to) (need|require) approval,
    (neither|none|nothing|no tool) ~ (changes?|modif*|writes?) ~ (state|anything),
    nothing for ~ (approval|confirmation|gate), no tool calls (in|at|exist),
    no ~ action ~~ need to (confirm|approve), (all|every) ~ tools? (is|are) (a )?(lookups?|reads?|queries),
    (every|all) ~ tools? ~ (only|just) (reads?|fetch*|quer*|returns?)
  `),
  surface: phrases(`
    until, (runs?|executes?|performs?) immediately, automatically,
    (writes|commits|posts|publishes|sends), (write|destructive|mutating) tools? (is|are)
  `),
  aside: phrases(`
    sub ?agents?, delegated, (hosted|provider executed|native|external|remote|unflagged|unlisted) ~ (tools?|backends?),
    (?<!and |or |including )mcp (tools?|calls?), (?<!not |non )read only (tools?|commands?|calls?),
    (yolo|bypass|headless|non interactive) mode, environment variables? ~~ disabl*,
    (flag|switch|setting) ~ (disables?|skips?|turns? off|removes?), (whole|entire) (run|workflow|plan),
    approve each run, not a complete, (always allow|allow always|remembered), (second|another) ~ model, scheduled, cron,
    (accept|approv|confirm|revis)* (the|a) (plan|outline), plan (mode|review|approval), rather than ~ approval,
    final (answer|output|result)
  `),
};
