import type { Control } from "../control";
import { phrases } from "../pattern";

const CALL = "(calls?|requests?|actions?|invocations?|operations?|tools?)";
const GRANT = "(roles?|permissions?|polic(y|ies)|rights|scopes?|acls?|entitlements?|rbac)";

export const perCallAuthorization: Control = {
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
    ${GRANT} ~ (evaluated|checked|enforced) (on|for|at|before) (every|each)
  `),
  name: phrases(`
    authori[sz]ation (layer|checks?|gate|step|polic*|model|logic|hook|middleware|engine|system|mechanism|decision*),
    per (call|request|user|tool|action) (authori[sz]ation|permission*|access|polic*),
    (no|or) (authori[sz]ation|access control), (permission|role|policy|access|rbac|scope) checks?,
    (no|or) per (call|request|user|tool) (checks?|scoping), permission (layer|boundary)
  `),
  mention: phrases(`
    authori[sz]ation, rbac, access control*, polic(y|ies) (engine|layer|rules?),
    permission (system|model|layer|rules?)
  `),
  exposure: phrases(`
    whatever ~ (credentials|permissions|authority|privileges|access), ambient (authority|credentials),
    (full|whole|entire) ~ (authority|privileges|permissions|rights),
    (same|single|one|shared) (service account|credential|token) ~ (every|all)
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
