import type { Control } from "../control";
import { phrases } from "../pattern";

const CALL = "(calls?|requests?|actions?|invocations?|operations?|tools?)";
const GRANT = "(roles?|permissions?|polic(y|ies)|rights|scopes?|acls?|entitlements?|rbac)";

export const perCallAuthorization: Control = {
  subject: phrases(`
    authori[sz]*, authority, polic(y|ies), rbac, roles?, permissions?, access control*, privileges?, principal, acls?,
    identity, entitle*, credentials,
    den(y|ies|ied|ying), who asked, capabilities, granted, tokens?, accounts?
  `),
  safeguard: phrases(`
    ${CALL} ~ (authori[sz]ed|checked|evaluated|verified) ~ (against|by|for) ~~ (${GRANT}|user|caller),
    ${CALL} (is|are) (not |never )?(authori[sz]ed|permission checked), authori[sz]es? ~ ${CALL},
    (check|verif|enforc|evaluat)* ~ (user|caller|requester|principal|member) ~ ${GRANT},
    check* ~~ (whether|that|if) ~ (user|caller|agent|requester) ~ (may|allowed|permitted|authori[sz]ed|entitled),
    checks? who, check* ~ ${CALL} against ~~ (${GRANT}|user|caller),
    (checks?|enforces?) (authority|permissions?|authori[sz]ation|rbac),
    ${GRANT} (is|are) ~ (checked|enforced|evaluated|verified),
    policy (engine|layer) ~~ (checks?|den*|evaluat*|decides?),
    (every|each) ~ ${CALL} ~ (through|passes) ~ (authori[sz]ation|permission|policy),
    (reject|den|refus|block)* (anything|${CALL}) (outside|beyond),
    (check|confirm|verif|decid|ensur)* ~~ (has|have|is|are) ~ (access|permission|permitted|allowed|authori[sz]ed),
    ${GRANT} ~ (evaluated|checked|enforced) (on|for|at|before) (every|each),
    ${CALL} ~ (weighed|compared|tested|matched) (against|with) ~ (${GRANT}|user|caller|requester),
    (tests?|compares?|looks? up) ~~ (caller|user|person|requester) ~ (against|${GRANT}), ${GRANT} (is|are) ~ consulted,
    (check|verif|evaluat|enforc)* ~~ (on|for|before|ahead of) (every|each) ~ ${CALL},
    (submits?|sends?|passes|routes?) (every|each) ~ ${CALL} ~~ (policy|authori[sz]er),
    (checks?|evaluates?|consults?) ~ (against the ${GRANT}|on (every|each) ${CALL}), (looks? at|asks?) who (asked|is asking)
  `),
  name: phrases(`
    authori[sz]ation (layer|checks?|gate|step|polic*|model|logic|hook|middleware|engine|system|mechanism|decision*),
    per (call|request|user|tool|action) (authori[sz]ation|permission*|access|polic*),
    (no|or) (authori[sz]ation|access control), (permission|role|policy|access|rbac|scope) checks?,
    (no|or) per (call|request|user|tool) (checks?|scoping), permission (layer|boundary),
    (no|or) (notion|concept|idea) of ~ (users?|principals?|callers?|${GRANT}), (no|or) (rule|policy) engine,
    no check ~ between
  `),
  mention: phrases(`
    authori[sz]ation, rbac, access control*, polic(y|ies) (engine|layer|rules?),
    permission (system|model|layer|rules?)
  `),
  exposure: phrases(`
    whatever ~ (credentials|permissions|authority|privileges|access), ambient (authority|credentials),
    (full|whole|entire) ~ (authority|privileges|permissions|rights),
    (same|single|one|shared) (service account|credential|token) ~ (every|all),
    any ~ for any (caller|user), every (client|user|caller) shares
  `),
  aside: phrases(`
    same way, consistently, (web|admin) (ui|dashboard|console), endpoints?, login, approval, not locked down
  `),
  noise: phrases(`and authori[sz]es (every|all|any)*`),
  hints: {
    absent: phrases(`
    no ~ identity, (nothing|never|not) ~ (narrows?|scopes?), no ~ (scoping|narrowing),
    (as|with) the ~ (operating system|os|local|logged in) user, inherits? ~~ environment, no attempt to narrow,
    (runs?|acts?) as the ~ user,
    (one|single|same|shared) ~ (credentials?|tokens?|keys?|accounts?) ~~ (every|all),
    (full|whole|entire) (copy of the )?(process |host |parent )?environment,
    (user|operator|developer) (own |full )?(kubeconfig|credentials|authority|permissions|privileges),
    as whoever, whatever the ~ (token|key|credential|user|account), shares? ~ credentials
  `),
  },
};
