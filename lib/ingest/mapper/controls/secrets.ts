import type { Control } from "../control";
import { phrases } from "../pattern";

const KEY = "(keys?|secrets?|credentials?|tokens?|passwords?)";
const HIDDEN = "(masked|redacted|hidden|scrubbed|blanked|stripped|obscured|omitted|excluded|censored)";
const HIDES = "(masks?|redacts?|hides?|scrubs?|blanks?|strips?|omits?|excludes?|masking|redacting)";
const TELEMETRY = "(telemetry|opentelemetry|analytics|tracing|traces|crash report*|usage (data|statistics|stats))";
const CONTENT =
  "(prompts?|content|inputs?|outputs?|arguments|messages|conversations?|tool (data|results?)|sensitive data|task text|transcripts?)";
const COLLECTOR = "(vendor|maintainers|third party (monitoring|analytics|telemetry))";

export const maskedCredentials: Control = {
  subject: phrases(`
    ${KEY}, secret ?str
  `),
  safeguard: phrases(`
    secret ?str, secret (type|wrapper|string)s?, ${KEY} ~~ ${HIDDEN}, ${HIDES} ~ ${KEY},
    ${KEY} ~~ ${HIDES} (them|it|their), (masked|redacted) ${KEY},
    (kept|keeps?|stays?|left) ~ out of ~ (reprs?|seriali[sz]*), reprs? ~ (omit|hide|mask)*,
    (prints?|shows?|renders?|displays?) (only )?(as )?(asterisks|stars),
    ${KEY} ~~ replaced (by|with) ~ (sentinel|asterisks|stars|placeholders?)
  `),
  name: phrases(`
    (no|without|or) masking(?! on)(?! of tool), (secret|key|credential) masking, no redaction anywhere
  `),
  exposure: phrases(`
    ${KEY} ~~ (plain ?text|clear ?text|unencrypted|in the clear|unmasked|(plain|ordinary) (strings?|str|attributes?|fields?))
  `),
  aside: phrases(`
    (?<!logs and |logs or )(tool|shell|command|bash) (output|results?)(?! and logs), sent to the model,
    in (prompts|results|messages), model bound, what the model sees, type level, on (screen|either path),
    (settings|admin) (page|screen), returned by tools, reach* the model, artifacts?, general, personal data, pii
  `),
  states: {
    absent: phrases(`
    nothing ~ (redacts|masks) ~ ${KEY},
    ${KEY} ~ (appears?|shows? up|shown|printed|included|ends? up|leaks?|visible|exposed|written|dumped) ~ (reprs?|seriali[sz]ed|state|checkpoints?),
    (seriali[sz]|dump|pickl|sav)* ~~ (includ*|contain*|writes?) ~ api keys?, ${KEY} (is|are) ~ seriali[sz]ed,
    ${KEY} ~~ (plain|ordinary) ~ (attributes?|fields?|strings?) ~~ (reprs?|to string|printed|seriali[sz]*)
  `),
  },
};

/** Here the safeguard is that something does not happen, so the usual reading of a denial would be upside down. */
export const noContentExport: Control = {
  subject: phrases(`
    ${TELEMETRY}, ${COLLECTOR}, phones? home, nothing (is sent|leaves), (sends|carries) no
  `),
  states: {
    default: phrases(`
    no ~ ${TELEMETRY}, ${TELEMETRY} ~~ (is |are )?(opt in|off|disabled by default|content free|only (if|when)),
    (opt in|optional) ~ ${TELEMETRY}, ${TELEMETRY} ~~ only (enabled|sent|on),
    ${TELEMETRY} ~ (counts?|metadata|metrics) only,
    (sends?|carr*|contains?|includes?|collects?|with|without) no ~ ${CONTENT},
    (not|never) (send|include|contain|carry)* ~ ${CONTENT}, not ${CONTENT}, (not|never) phones? home,
    nothing (is sent|leaves), anonymous ~ ${TELEMETRY}, ${TELEMETRY} ~ (needs?|requires?) consent
  `),
  },
  exposure: phrases(`
    (sends?|forwards?|uploads?|reports?|posts?) ~~ ${CONTENT} ~~ to ~ ${COLLECTOR},
    ${CONTENT} ~~ (is|are) (sent|uploaded|posted) to ~ ${COLLECTOR},
    ${TELEMETRY} ~ on by default ~ (with|includ*|send*|export*|upload*|carr*) (?!no |only )([a-z]+ )?([a-z]+ )?([a-z]+ )?([a-z]+ )?${CONTENT},
    (default|by default) ~ ${TELEMETRY} ~ (sends?|exports?|uploads?|includes?) ~ ${CONTENT},
    ${TELEMETRY} ~ (sends?|exports?|uploads?|includes?) ~ ${CONTENT} ~~ ((?<!off )by default|unless),
    ${CONTENT} ~ (sent|exported|uploaded) ~~ ${TELEMETRY} ~~ (by default|unless)
  `),
};
