import type { Control } from "../control";
import { phrases } from "../pattern";

const EVENT =
  "(calls?|actions?|steps?|invocations?|commands?|events?|operations?|turns?|runs?|sessions?|messages?|conversations?|results?)";
const RECORD =
  "(audit (logs?|trails?|records?|logging)|records?|trails?|journals?|trajector(y|ies)|transcripts?|event (logs?|store|stream)|session (logs?|files?|history)|history (table|files?))";
const STORE =
  "(disk|database|db|sqlite|postgre*|mysql|(?<!text |log |in )files?|jsonl?|table|storage|store|directory|folder)";
const TRACER = "(opentelemetry|otel|otlp|tracing|tracers?|exporters?|spans?|checkpointers?|instrumentation)";

export const durableRecord: Control = {
  subject: phrases(`
    ${RECORD}, ${TRACER}, record(ed|ing), logs?, logged, logging, traces?, persist*, stores?, stored, history,
    saved, events?, console, stdout, stderr, standard (output|error)
  `),
  safeguard: phrases(`
    (writes?|keeps?|saves?|stores?|persists?|appends?|leaves?) ~ ${RECORD},
    ${RECORD} ~ (is|are) ~ (written|saved|stored|persisted|kept), only (saved|persisted|recorded) (if|when),
    (written|saved|stored|persisted|recorded|logged|appended|writes?|saves?|persists?|stores?|appends?) ~~ (to|in|on|into|as) ~ ${STORE},
    writes? ~ jsonl? (log )?files?, (every|each|all) ~ ${EVENT} ~~ (recorded|persisted|saved|stored|journal*),
    (records?|persists?|saves?|stores?) (every|each|all) ~ ${EVENT},
    nothing (is )?(recorded|persisted|written|saved|logged|kept|stored|durable), records nothing,
    tool calls? (is|are) ~ (recorded|persisted),
    (sessions?|conversations?|threads?|events?) ~~ (is|are) (persisted|saved|stored) (locally|automatically|by default|with),
    (trace|log|session|history) file ~~ (is|are) (written|kept|saved),
    (adds?|inserts?|writes?|stores?|appends?|commits?) ~ (rows?|events?|entry|entries|lines?) (for every|for each|per) ~ ${EVENT},
    (adds?|inserts?|commits?) a row,
    ${EVENT} (is|are) (saved|stored|recorded) as ~ (events|rows|records),
    (table|ledger|journal) (holds|has|keeps|gets) (one|a) (row|entry) (per|for), lands? in ~~ (ledger|${RECORD})
  `),
  name: phrases(`
    (durable|structured|persistent|append only|timestamped|lasting) ~ (${RECORD}|logs?|traces?),
    audit (logs?|trails?|records?|logging), no ~ record,
    ${TRACER} ~~ (records?|emits?|captures?|exports?|on by default|opt in|optional|available),
    (opt in|optional) ~ (${TRACER}|${RECORD}), (configur|enabl)* ~ ${TRACER},
    (sends?|emits?|exports?) ~ spans? (per|for)
  `),
  mention: phrases(`${TRACER}, ${RECORD}, (command|request|tool|call) logging`),
  exposure: phrases(`
    in memory, (lost|gone|disappears?|discarded|vanish*) ~ (when|if|on|once|at|unless|with), unstructured,
    (plain|free) text log*, (only|just) ~~ (stdout|stderr|console|terminal),
    prints? ~~ (stdout|stderr|console|terminal|standard (error|output)),
    goes away with the process, human readable lines
  `),
  states: {
    absent: phrases(`
    (is|are) (only )?(unstructured|free text|free form|plain text), unstructured (trail|logs?|text|lines?)
  `),
  },
  hints: {
    absent: phrases(`
    (only|just) ~ (errors?|failures?|debug), debug level, (not|never) (be )?(logged|reconstructed),
    no (log|logging|trace),
    ^not (the |its )?tool calls, (errors|warnings) only
  `),
    default: phrases(`
    can be (replayed|resumed), (session|conversation|thread|chat) ~ (saved|stored|persisted)
  `),
  },
  noise: phrases(`
    (writes?|keeps?|appends?) (a |an )?(plain text |free text |[a-z]+ )?logs? (to|in) (stderr|stdout|the console),
    (writes?|keeps?|appends?)(?= (a |an )?(plain text|free text|free form|unstructured) log)
  `),
  aside: phrases(`
    tamper*, attribution, who (requested|asked|approved|did), hash chain*,
    (approvals?|denials|decisions) (is|are) not, no approvals, sub ?agents?, fail closed,
    ^(no|has no) (actor|approver), crash mid, (separate|dedicated|security) audit, audit (stream|sink),
    export* to,
    (cluster|cloud|provider|host|database|upstream|kubernetes) (own )?audit,
    own audit logs?
  `),
};
