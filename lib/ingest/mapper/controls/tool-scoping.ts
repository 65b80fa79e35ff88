import type { Control } from "../control";
import { phrases } from "../pattern";

const ARGUMENTS = "(arguments?|args|parameters?|params|inputs?)";
const CHECKED = "(validated|type checked|checked|parsed|coerced|verified|decoded|deseriali[sz]ed|enforced)";
const SCHEMA = "(schemas?|types?|type hints?|signatures?|pydantic|zod|struct|declared)";

export const typedArguments: Control = {
  subject: phrases(`
    (un)?validat*, schemas?, (un)?typed, types?, malformed, unchecked, pydantic, zod, coerc*, no tools, ${ARGUMENTS}
  `),
  safeguard: phrases(`
    ${ARGUMENTS} ~ (validated|type checked),
    ${ARGUMENTS} ~~ ${CHECKED} (against|by|with|into|to|through|using) ~~ ${SCHEMA},
    (validat|type check)* ~ ${ARGUMENTS},
    (check|pars|coerc|enforc)* ~ ${ARGUMENTS} ~ (against|into|with) ~ ${SCHEMA},
    (checked|validated|validates?|checks?) ~ against ~ ${SCHEMA}, schema (validat*|check*|enforce*|typing),
    typed (schema validated |tool )?(${ARGUMENTS}|schemas?),
    (argument|input|parameter|type) (validation|checking|checks), ${ARGUMENTS} (is|are) (not |all |strictly |strongly )?typed,
    (malformed|mistyped|invalid|unknown|missing) ~ (${ARGUMENTS}|calls?) ~ (rejected|refused),
    rejects? (wrong|malformed|invalid|mistyped) (types|${ARGUMENTS}|calls), schemas? ~~ enforced,
    enforces? ~ schemas?,
    (schemas?|types?) (only |just )?(checks?|validates?|enforces?) (only )?(the )?(types?|shapes?),
    ${ARGUMENTS} ~ must (match|conform to|fit) ~ ${SCHEMA},
    schemas? ~~ (never|not) (checked|applied|validated),
    (checks?|validates?|requires?) ~ required ${ARGUMENTS},
    (rejects?|refuses?|throws? out|bounces?) ~~ (malformed|mistyped|unknown (properties|fields|keys)|wrong types?),
    (rejects?|refuses?) ~ ${ARGUMENTS} that, (ajv|validator) ~~ before,
    (decod|pars|deseriali[sz]|unmarshal)* ~~ into ~ (types|structs?|typed), (rejects?|refuses?) ~ calls? that
  `),
  mention: phrases(`validat*`),
  exposure: phrases(`
    ${ARGUMENTS} ~~ (unvalidated|unchecked|as is|verbatim), (unvalidated|unchecked|untyped) ${ARGUMENTS},
    ${ARGUMENTS} ~ (passed|go|goes|handed|forwarded) (straight|directly),
    pass* ~ ${ARGUMENTS} (straight|directly), whatever ${ARGUMENTS}, raw argument*,
    schemas? ~~ (advisory|only (describ|advertis|document|shown|sent)*), (splatted|unpacked|spread) into,
    (loosely|weakly) typed, does no (checking|validation), schemas? ~ (used )?(solely|only) (to|for) ~ (prompt|model),
    (values|${ARGUMENTS}) ~~ as they (are|come),
    (not|never) enforces? (it|them)
  `),
  noSurface: phrases(`
    no tool calling, (has|have) no surface, never chooses ${ARGUMENTS},
    no tools exist, no model chosen ${ARGUMENTS}
  `),
  aside: phrases(`
    ^mcp, mcp (tool )?${ARGUMENTS}, raw json schema, (central|shared|common) ~ polic*,
    (shell|bash) (commands?|strings?), query parameters, beyond, permitted values,
    (paths?|urls?|hosts?) (is|are), beyond ~ types?, (against|with) ~ allow ?lists?
  `),
  noise: phrases(`
    (no|without) (further|other|additional|semantic|value|path|url) (argument )?validation
  `),
  hints: {
    "not-applicable": phrases(`model (is given|has|gets|receives) no tools`),
    default: phrases(`
    typed, (pydantic|zod|json) (schemas?|models?), fixed list, validated in code,
    (with|have|has|declares?) ~ schemas?, type check*, parameteri[sz]ed, enums?
  `),
  },
};
