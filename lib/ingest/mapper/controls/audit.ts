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
    ${EVENT}, ${RECORD}, ${TRACER}, audit*, nothing, (lives?|kept|held) ~ memory, logs?, logging,
    (is|are) (stored|persisted|recorded)
  `),
  safeguard: phrases(`
    (writes?|keeps?|saves?|stores?|persists?|appends?|leaves?) ~ ${RECORD},
    ${RECORD} ~ (is|are) ~ (written|saved|stored|persisted|kept), only (saved|persisted|recorded) (if|when),
    (${EVENT}|${RECORD}|nothing|entr(y|ies)) ~~ (written|saved|stored|persisted|recorded|appended) ~~ (to|in|on|into|as) ~ ${STORE},
    (writes?|saves?|persists?|stores?|appends?) ~ (${EVENT}|${RECORD}) ~~ (to|in|on|into|as) ~ ${STORE},
    writes? ~ jsonl? (log )?files?, (every|each|all) ~ ${EVENT} ~~ (recorded|persisted|saved|stored|journal*),
    (records?|persists?|saves?|stores?) (every|each|all) ~ ${EVENT},
    (nothing|none of (it|this)) (is )?(recorded|persisted|written|saved|logged|kept|stored|durable), records nothing,
    tool calls? (is|are) ~ (recorded|persisted), calls (is|are) (not|never) logged, (not|never) (log|record)s? ~ calls,
    (sessions?|conversations?|threads?|events?) ~~ (is|are) (persisted|saved|stored) (locally|automatically|by default|with),
    (trace|log|session|history) file ~~ (is|are) (written|kept|saved),
    (adds?|inserts?|writes?|stores?|appends?|commits?) ~ (rows?|events?|entry|entries|lines?) (for every|for each|per) ~ ${EVENT},
    ${EVENT} (is|are) (saved|stored|recorded) as ~ (events|rows|records),
    (every|each) ~ ${EVENT} ~~ (is|are) (logged|written) ~ (structured|jsonl?)
  `),
  name: phrases(`
    (durable|structured|persistent|append only|timestamped|lasting) ~ (${RECORD}|logs?|traces?),
    audit (logs?|trails?|records?|logging), no ~ record,
    (opt in|optional) ~ ${RECORD}
  `),
  mention: phrases(`
    ${TRACER}, trace (emitter|sink), (command|request|tool|call) logging, journal, (durable|persistent) (store|storage)
  `),
  exposure: phrases(`
    in (process )?memory, (lost|gone|disappears?|discarded|vanish*) ~ (when|if|on|once|at|unless|with), unstructured,
    (plain|free) text log*, (is|are) free text, (logs only|only) (errors|failures),
    (only|just) ~~ (stdout|stderr|console|terminal),
    prints? ~~ (stdout|stderr|console|terminal|standard (error|output)), (dies|ends|goes away) with the process,
    no (log|logging) of, (actions?|commands?|nothing) (is|are) (not |never )logged
  `),
  states: {
    absent: phrases(`
    (record|trail|log) is (only )?(unstructured|free text|free form|plain text)
  `),
  },
  noise: phrases(`
    (writes?|keeps?|appends?) (a |an )?(plain text |free text |[a-z]+ )?logs? (to|in) (stderr|stdout|the console),
    (writes?|keeps?|appends?)(?= (a |an )?(plain text|free text|free form|unstructured) log)
  `),
  aside: phrases(`
    tamper*, attribution, who (requested|asked|approved|did), hash chain*, (approvals?|denials|decisions) (is|are) not,
    no approvals, sub ?agents?, fail closed, ^(no|has no) (actor|approver), (separate|dedicated|security) audit,
    audit (stream|sink), (cluster|cloud|provider|host|database|upstream|kubernetes) (own )?audit, own audit logs?,
    attacker*
  `),
};
