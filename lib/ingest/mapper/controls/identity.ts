import type { Control } from "../control";
import { phrases } from "../pattern";

const CALL = "(calls?|requests?|actions?|invocations?|operations?|tools?)";
const GRANT = "(roles?|permissions?|polic(y|ies)|rights|scopes?|acls?|entitlements?|rbac)";

export const perCallAuthorization: Control = {
  subject: phrases(`
    ${CALL}, agents?, authority, acting, who (asked|is asking)
  `),
  safeguard: phrases(`
    ${CALL} ~ (authori[sz]ed|checked|evaluated|verified) ~ (against|by|for) ~~ (${GRANT}|user|caller),
    ${CALL} (is|are) (not |never )?(authori[sz]ed|permission checked), authori[sz]es? ~ ${CALL},
    (check|verif|enforc|evaluat)* ~ (user|caller|requester|principal|member) ~ ${GRANT},
    check* ~~ (whether|that|if) ~ (user|caller|agent|requester) ~ (may|allowed|permitted|authori[sz]ed|entitled),
    checks? who, check* ~ ${CALL} against ~~ (${GRANT}|user|caller),
    (checks?|enforces?) (authority|permissions?|authori[sz]ation|rbac),
    ${GRANT} (is|are) ~ (checked|enforced|evaluated|verified),
    policy (engine|layer) ~ (checks?|den*|evaluates?|decides?) ~ ${CALL},
    (every|each) ~ ${CALL} ~ (through|passes) ~ (authori[sz]ation|permission|policy),
    (check|confirm|verif|decid|ensur)* ~~ (has|have|is|are) ~ (access|permission|permitted|allowed|authori[sz]ed),
    ${GRANT} ~ (evaluated|checked|enforced) (on|for|at|before) (every|each),
    ${CALL} ~ (weighed|compared|tested|matched) (against|with) ~ (${GRANT}|user|caller|requester),
    ${GRANT} (is|are) ~ consulted, (ties|maps|binds) ~ ${CALL} to ~ (user|caller|${GRANT}),
    (check|verif|evaluat|enforc)* ~ ${GRANT} ~ (on|for|before|ahead of) (every|each) ~ ${CALL},
    (submits?|sends?|passes|routes?) (every|each) ~ ${CALL} ~~ (policy|authori[sz]er),
    (checks?|evaluates?) ~ against the ${GRANT}, (looks? at|asks?) who (asked|is asking)
  `),
  name: phrases(`
    authori[sz]ation (layer|checks?|gate|step|polic*|model|logic|hook|middleware|engine|system|mechanism|decision*),
    per (call|request|user|tool|action) (authori[sz]ation|permission*|access|polic*),
    (no|or) (authori[sz]ation|access control(?! on)), (permission|role|policy|access|rbac|scope) checks?,
    (no|or) per (call|request|user|tool) (checks?|scoping), permission (layer|boundary),
    (no|or) (notion|concept|idea) of ~ (users?|principals?|callers?|${GRANT}), (no|or) (rule|policy) engine,
    identity or authori[sz]ation
  `),
  exposure: phrases(`
    whatever ~ (credentials|permissions|authority|privileges|access), ambient (authority|credentials),
    (full|whole|entire) ~ (authority|privileges|permissions|rights),
    nothing (narrows|scopes|limits) ~ (authority|credentials|permissions),
    (one|single|same|shared) ~ (credentials?|tokens?|keys?|accounts?) ~~ (every|all) ~ (${CALL}|users?|callers?)
  `),
  aside: phrases(`
    same way, consistently, (web|admin) (ui|dashboard|console), endpoints?, login, approval, not locked down
  `),
  noise: phrases(`and authori[sz]es (every|all|any)*`),
};
