import type { Control } from "../control";
import { phrases } from "../pattern";

const ARGUMENTS = "(arguments?|args|parameters?|params|inputs?)";
const CHECKED = "(validated|type checked|checked|parsed|coerced|verified|decoded|deseriali[sz]ed|enforced)";
const SCHEMA = "(schemas?|types?|type hints?|signatures?|pydantic|zod|struct|declared)";

export const typedArguments: Control = {
  subject: phrases(`
    tools?, functions?, calls?, actions?, arguments?, args, pydantic, zod
  `),
  safeguard: phrases(`
    ${ARGUMENTS} ~ (validated|type checked),
    ${ARGUMENTS} ~~ ${CHECKED} (against|by|with|into|to|through|using) ~~ ${SCHEMA},
    (validates?|type checks?) ~ ${ARGUMENTS},
    (check|pars|coerc|enforc)* ~ ${ARGUMENTS} ~ (against|into|with) ~ ${SCHEMA},
    (checked|validated|validates?|checks?) ~ against ~ ${SCHEMA}, schema (validated|checked|enforced),
    gets? ~ schema (typing|type check), required ${ARGUMENTS} (is|are) checked,
    typed (schema validated |tool |json |input )?(${ARGUMENTS}|schemas?), (checks?|validates?) ${ARGUMENTS} types,
    schema ~~ (checks?|validates?) (every|each) call, ${ARGUMENTS} (is|are) (not |all |strictly |strongly )?typed,
    (malformed|mistyped|invalid|unknown|missing) ~ (${ARGUMENTS}|calls?) ~ (rejected|refused),
    rejects? (wrong|malformed|invalid|mistyped) (types|${ARGUMENTS}|calls), schemas? ~~ enforced, enforces? ~ schemas?,
    (schemas?|types?) (only |just )?(checks?|validates?|enforces?) (only )?(the )?(types?|shapes?),
    ${ARGUMENTS} ~ must (match|conform to|fit) ~ ${SCHEMA}, schemas? ~~ (never|not) (checked|applied|validated),
    (checks?|validates?|requires?) ~ required ${ARGUMENTS},
    (rejects?|refuses?|throws? out|bounces?) ~~ (malformed|mistyped|unknown (properties|fields|keys)|wrong types?),
    (rejects?|refuses?) ~ ${ARGUMENTS} that, (decod|pars|deseriali[sz]|unmarshal)* ~~ into ~ (types|structs?|typed),
    (rejects?|refuses?) ~ calls? that
  `),
  name: phrases(`
    (argument|schema) validation, validation of ~ ${ARGUMENTS}, type checking of ~ ${ARGUMENTS}
  `),
  mention: phrases(`
    (pydantic|zod|json) (schemas?|models?), typed
  `),
  exposure: phrases(`
    ${ARGUMENTS} ~~ (unvalidated|unchecked|as is|verbatim), (unvalidated|unchecked|untyped) ${ARGUMENTS},
    whatever ${ARGUMENTS},
    schemas? ~~ (advisory|only (describ|advertis|document|shown|sent)*), (splatted|unpacked|spread) into,
    (loosely|weakly) typed, does no (checking|validation), schemas? ~ (used )?(solely|only) (to|for) ~ (prompt|model),
    (not|never) enforces? (it|them)
  `),
  noSurface: phrases(`
    no tool calling, (has|have) no surface, never chooses ${ARGUMENTS},
    no tools exist, no model chosen ${ARGUMENTS}
  `),
  aside: phrases(`
    ^mcp, mcp (tool )?${ARGUMENTS}, (raw|plain) json schema, (central|shared|common) ~ polic*,
    (shell|bash) (commands?|strings?), query parameters, beyond, permitted values,
    (paths?|urls?|hosts?) (is|are), beyond ~ types?, (against|with) ~ allow ?lists?
  `),
  noise: phrases(`
    (no|without) (further|other|additional|semantic|value|path|url) (argument )?validation
  `),
};
