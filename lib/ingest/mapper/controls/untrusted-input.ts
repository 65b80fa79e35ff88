import type { Control } from "../control";
import { phrases } from "../pattern";

const RESTRICTS =
  "(limits?|restricts?|changes?|disables?|removes?|drops?|cuts?|blocks?|forces?|narrows?|revokes?|constrains?|contains|bounds?|withdraws?|strips?|requires?|tightens?|locks?|suspends?|closes?|loses?)";
const CONTAINED = "(tools?|egress|network|approval|capabilit*|access|actions?|permissions?|privileges)";
const AFTER_READING =
  "(after|once|when|as soon as) ~~ (untrusted|outside|external|tainted|fetched|attacker controlled|web (results?|content|pages?))";

export const injectionContainment: Control = {
  subject: phrases(`
    untrusted, inject*, hijack*, taint*, provenance, hostile, malicious, attacker*, manipulated, quarantin*,
    containment, (tool|mcp|search) (results?|outputs?|content),
    (outside|external|web|fetched) (content|text|pages?|results?), reading, afterwards
  `),
  safeguard: phrases(`
    ${RESTRICTS} ~ ${CONTAINED} ~~ ${AFTER_READING}, ${AFTER_READING} ~~ ${RESTRICTS} ~ ${CONTAINED},
    ${AFTER_READING} ~~ ${CONTAINED} (is|are) ~ (removed|disabled|blocked|cut|withdrawn|revoked|required|forced|dropped),
    ${CONTAINED} (is|are) ~ (removed|disabled|blocked|cut|withdrawn|revoked|required|forced|dropped) ~ ${AFTER_READING},
    (flags?|marks?|taints?) the (thread|session|run|conversation) ~~ ${RESTRICTS}
  `),
  name: phrases(`
    taint*, quarantin*, (injection|structural) containment, information flow control, capability restrictions?,
    provenance based (gat*|polic*|restriction*)
  `),
  exposure: phrases(`
    same (standing|authority|trust|weight|footing),
    as (ordinary|plain|normal|regular) ~ (messages?|text|context|returns?|results?),
    (hijacked|injected|injection|manipulated|compromised) ~~ (can|could|may) ~~ (leak|exfiltrat|send|take|drive|run|call|trigger|steer|read|make|act|use|combine|write|post|delete)*,
    (enters?|go|goes|fed|passed|appended|inserted|flows?|reach*|pasted|puts?) ~~ (verbatim|unfiltered|unmarked|as is|as received|straight|unchanged|directly),
    (is|are) trusted, with no ~ (mark*|label*|tag*|separation), (any|every) ~ tools? ~ (afterwards|unattended),
    (hijack*|inject*) ~~ (unattended|no human|without (a human|approval))
  `),
  noSurface: phrases(`
    (reads?|takes?|ingests?|sees?) no (untrusted|outside|external) (content|input|text|data)
  `),
  states: {
    absent: phrases(`
    (nothing|neither|none|no (step|rule|code|mechanism|control|layer)) ~~ (${RESTRICTS}|stops?|prevents?|ties|breaks?|separates?|distinguishes) ~~ (what|hijack*|inject*|untrusted|${CONTAINED}|combination),
    no (prompt )?injection (handling|defen[cs]es?|protection|mitigations?),
    no (defen[cs]e|protection|mitigation)s? against, no ~ (limit|restriction|constraint)s? on what,
    not treat ~ differently, (only|just|merely) (detect|flag|warn|log)*, (is|are) detection,
    nothing ~ (separates?|distinguishes|marks?) ~~ (untrusted|sources|instructions), detection only,
    (hijack*|inject*) ~~ (can|could) ~~ (leak|exfiltrat)* ~~ (irreversible|unattended|no human|without),
    nothing ~~ (tracks?|marks?|labels?|flags?|tells?|treats?) ~~ untrusted,
    (not|never) (track|distinguish|separate|mark|label)* ~~ (untrusted|came from|origin|provenance),
    no (provenance|untrusted (marker|marking|label*)), not tied to,
    (nothing|not) ~ (protects?|defends?|guards?) against,
    (tools|permissions|capabilities) ~~ (same|fixed|unchanged|identical) (before and )?(after|whatever|regardless),
    no effect on (which|what), changes nothing, no ~ (taint|provenance), (no|nothing|not|without) ~~ as untrusted,
    not (marked|labell?ed|tagged|separated|distinguished|tracked)
  `),
  },
};
