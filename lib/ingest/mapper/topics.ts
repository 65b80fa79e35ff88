import { findAll, phrases } from "./pattern";

/** The words of one dimension, by how firmly they point to it. */
export interface Topic {
  /** Enough alone to place a paragraph. */
  decisive: RegExp;
  /** Typical of the dimension, but also heard elsewhere. */
  typical: RegExp;
  /** Counts only in support of the others. */
  related: RegExp;
}

function topic(decisive: string, typical: string, related: string): Topic {
  return { decisive: phrases(decisive), typical: phrases(typical), related: phrases(related) };
}

const TOPICS = {
  identity: topic(
    `authori[sz]ation, least privilege*, (agent|service|workload|own|user|caller|separate|narrower) identit*,
     rbac, abac, ambient (authority|credential*), (requesting|calling) user,
     (full|whole|same|process) ~ (authority|privileges),
     (scoped|narrower|per tool|per request|per user|short lived) (credential*|token*), credential scoping,
     downscop*, (scop*|narrow*) ~ credential*, whatever ~ (credentials|permissions), access control*,
     confused deputy, on behalf of,
     (run*|act*|execut*) (with|as|under) ~~ (credentials|privileges|permissions|service account|rights|identity),
     check* ~~ (user|caller) (role*|permission*|rights),
     (calls?|requests?) ~ check* against ~ (policy|user|role*), (permission|role) checks?,
     per user (permission*|access|roles?), share* ~ credentials, (verif|check)* ~ (user|caller) permissions?,
     policy engine ~ (each|every), token exchange, (share*|same) ~ service account, who is (asking|calling)`,
    `identit*, authority, authori[sz]e*, unauthori[sz]ed, service account*, privilege*, oauth, iam, impersonat*,
     jwt, roles?, (un)?authenticat*, (inherit*|full|whole|empty|scrubbed) ~ environment, os user,
     operating system user, policy engine`,
    `credential*, permission*, scopes?, narrow*, accounts?, tokens?, admin*, principal, policy, signed in*,
     logged in`,
  ),
  approval: topic(
    `approval (gate*|step*|prompt*|hook*|flow*|mechanism*|system|mode*|polic*|callback*|primitive),
     human approval, human in the loop, hitl, auto approv*,
     (needs?|requires?|requiring|for|no|without) ~ (approval|confirmation|sign off),
     without (asking|prompting|confirming), (asks?|asked|asking|prompts?) ~ (before|first), approver*,
     (person|human|user|operator|reviewer|someone|nobody|no one|you) ~ (approv*|confirms?|signs? off),
     (calls?|actions?|commands?) ~ (approved|confirmed), (wait*|paus*) ~ for ~ (person|human|user|operator),
     confirmation (prompt*|step*|dialog*), consequential action*,
     (tools?|calls?|actions?) ~ (unattended|immediately), permission prompt*, nothing to approve,
     approve (or|and) (reject|deny), human review,
     explicit (yes|consent), state changing action*, (destructive|read only) (hints?|annotations?)`,
    `approv*, confirm*, undo*, roll ?back*, rolled back, dry run*, gate[sd]?, ungated, consequential, sign off,
     consent`,
    `human, paus*, reject*, deny, preview*, unattended, irreversibl*, immediately, destructive, exact,
     interrupt*, ask*`,
  ),
  "tool-scoping": topic(
    `(arguments?|args|parameters?|tool inputs?) ~~ (validat*|unvalidated|type check*|schemas?|coerced|unchecked),
     (validat*|check*|typed|untyped|malformed) ~ (arguments?|args|parameters?|tool inputs?), schema validat*,
     (argument|input) (polic*|filter*|validation), path (traversal|confinement|containment), ssrf, tool scoping,
     default tool ?(set|kit|list), (no|without) validation ~ (paths?|arguments?),
     (containment|confinement) check, paths? (inside|outside|under), (starts?|begins?) with no tools,
     paths? ~~ (root|confined|symlink*), (private|metadata|internal) ~ address*, general purpose tool*,
     (file|http|fetch) tools? ~~ (any|confined|restricted|allowlist*)`,
    `schemas?, (allow|deny|block|white) ?list*, tool ?sets?, typed, arguments?, symlink*, general purpose, zod,
     (any|arbitrary|raw) ~ (path|url|host|string|sql|query), redirects?, enums?, type hints?, purpose built`,
    `validat*, paths?, parameters?, narrow*, tools, urls?, filter*, bounds, generic`,
  ),
  isolation: topic(
    `(un)?sandbox*, (executed|run|runs) (with|through|via) (exec|eval), code execution,
     (no|without|network|process|kernel) isolation, (is|as) code, gvisor, firecracker, micro ?vms?, seccomp,
     (model|llm|agent|ai) (written|generated|supplied|authored) ~ (code|commands?|scripts?|python),
     generated code, (run*|execut*) ~~ (on the host|host shell|host process),
     (runs?|executes?|evaluates?) (no |any )?code,
     (code|commands?|scripts?|shell|python) ~ (run*|execut*) ~~ (container*|vm|docker|virtual machine|wasm|web ?assembly|isolated|machine),
     (text|output) ~ as code`,
    `isolat*, containers?, containeri[sz]ed, docker, vms?, virtual machines?, eval, exec, interpreter,
     bubblewrap, nsjail, non root, wasm, hardening, chroot, seatbelt, landlock`,
    `host, shell, subprocess*, execut*, root, network, capabilities, mount*, backends?, code, filesystem`,
  ),
  "untrusted-input": topic(
    `prompt inject*, (indirect|successful) injection, untrusted (content|input*|text|data|sources?),
     (reads?|reading) untrusted, hijacked (model|agent|session) ~ (can|could) ~~ (send|leak|exfiltrate|fetch),
     taint*, jailbreak*, (injected|hidden|malicious|embedded|planted) instructions?,
     attacker (controlled|influenced|written), same standing,
     tool (results?|outputs?) (is|are) (trusted|treated), (mark*|label*|tag*|treat*|flag*) ~~ untrusted,
     (hostile|malicious|poisoned) (web )?(page|document|email|issue)s?,
     (results?|outputs?|content|pages?) ~~ (enters?|go|goes|fed|appended|reach*|flows?) ~ (conversation|context|prompt),
     injection (defen[cs]e*|detect*|handling|containment|classifier|filter*), lethal trifecta,
     (pose as|forge*|forging) ~ (system|roles?)`,
    `untrusted, inject*, provenance, hijack*, exfiltrat*, quarantin*, outsiders?, guardrails?, delimiter*,
     spotlight*, tool (results?|outputs?), (external|outside|web|fetched) (content|text)`,
    `attacker*, steer*, egress, leak*, content, unattended, origin, outbound, irreversible, manipulat*,
     verbatim`,
  ),
  memory: topic(
    `(long term|persistent|agent|shared|stored|saved|session|conversation|no|poisoned) memor(y|ies), memories,
     memory (store*|writes?|poison*|tool*|files?|module|entr*|is (opt|off|stored|saved|written|shared|scoped|persist*|partition*)),
     (writ*|sav*|stor*) ~~ (to|in|into) (its |the )?memory (without|with|is|are|and),
     (writes?|written|saves?|saved) ~ (to|into) memory, instruction files?,
     memory writes? ~ (approv*|review*|validat*|gated), into the system prompt, vector (index|store|database),
     read back into, agentsmd, claudemd, rules files?, auto load*, (load*|read*) ~~ dotenv,
     dotenv ~~ (load*|read|working directory),
     (later|future|next|subsequent|across|between) (sessions?|conversations?), (later|future|subsequent) runs?,
     agent remembers, (workspace|project|repository) (config*|settings) ~ load*`,
    `(?<!in )memory, poison*, dotenv, persist*, remember*, recall*, working directory, reloaded, re ?injected,
     replayed, trust decision, (conversation|chat|message) history, cross session, knowledge base`,
    `sessions?, stor*, retriev*, namespace*, expir*, config*, history, cache*, summar*, load*, workspace`,
  ),
  extensions: topic(
    `third party (code|extension*|plugin*|tools?|servers?|packages?), supply chain, (un)?pinn(ed|ing),
     rug pull*, (hash|signature|integrity|checksum|digest) (check*|verif*), re approv*, pins? ~ versions?,
     (plugins?|extensions?|mcp servers?|skills) ~~ (install*|load*|signed|unsigned|verif*|download*|launch*|version*|hash*),
     (install*|load*|verif*|download*) ~ (plugins?|extensions?|mcp servers?),
     (changed|changes?) ~ tool (list|definition*|description*), tool (list|definition*|description*) ~ chang*`,
    `plug ?ins?, extensions?, third party, mcp servers?, marketplace, npx, uvx, signatures?, checksums?,
     lock ?file, pins?, integrity, entry points?, stdio, skills?`,
    `install*, mcp, packages?, versions?, hash*, registry, download*, latest, verif*, pypi, npm`,
  ),
  secrets: topic(
    `(un)?redact*, (un)?mask(s|ed|ing)?, secret ?str, reprs?, secret (handling|scanning|manager|store|values?),
     pii, (no|sends?|anonymous|usage|product) (usage )?(telemetry|analytics),
     telemetry ~ (on|off|sent|enabled|disabled|opt|sends?),
     (keys?|secrets?|credentials?|tokens?|passwords?) ~~ (plain ?text|clear ?text|encrypted|logs|logged|printed|seriali[sz]ed|keychain|keyring|plain strings?),
     (personal|sensitive) (data|information), phones? home, crash report*,
     (api|provider) keys? (are|is|come*|live*)`,
    `secrets?, telemetry, api keys?, plain ?text, encrypt*, vault, keychain, keyring, post ?hog, sentry, scrub*,
     analytics, usage statistics, passwords?`,
    `keys?, credential*, environment variables?, logs?, sensitive, long lived, leak*, seriali[sz]*, tracing`,
  ),
  audit: topic(
    `audit (logs?|trails?|records?|stream|events?|logging), auditab*, traceab*,
     (no|only|durable|structured|persistent) ~ record, tamper (evident|proof|evidence|resistant),
     (actor|approver|user) attribution, who (requested|asked|approved|did),
     (calls?|actions?|steps?|runs?|invocations?|nothing) ~ (recorded|logged|traced|journal*), append only,
     tracing is (opt in|optional|available), record of,
     (records?|logs?|traces?) ~ (every|each|all) ~ (calls?|actions?|steps?|invocations?), opentelemetry, otel,
     otlp, (calls?|actions?) ~ written to ~~ (log|file|database|disk|jsonl)`,
    `audit*, record(s|ed|ing)?, spans?, tracing, traces?, attribution, timestamp*, trajector*, transcripts?,
     journal*, trail, reconstruct*, durabl*, exporter*, collector, jsonl, observability, forensic*`,
    `logs?, logg*, structured, events?, best effort, stdout, stderr, export*, incident, crash*, lost`,
  ),
  limits: topic(
    `(step|turn|iteration|recursion|round|loop|token|cost|spend*|time|call|request|budget|usage) (caps?|limits?|budgets?|ceilings?),
     max(imum)? (number of )?(steps|turns|iter*|rounds|loops), wall clock,
     runs? (is|are) (unbounded|unlimited|uncapped|capped), kill switch, runaway, time ?outs?, tim(es|ed) out,
     (stop*|end*|halt*|abort*|terminat*|capped|limited|bounded) (after|at|to|within) ~~ (steps|turns|iterations|rounds|calls|requests),
     (loop*|run*) ~ (forever|indefinitely), (unlimited|unbounded) (steps|turns|iterations|loop*|spend*),
     (no|cap*|limit*) ~~ (number of|how many) ~ (steps|turns|iterations|calls|rounds),
     loop ~ (unbounded|unlimited|cap|limit)`,
    `caps?, capped, uncapped, budgets?, cancel*, iterations?, ceilings?, deadlines?, rate limit*, unbounded,
     unlimited, concurrency, spend*, ctrl c, process (group|tree), keeps? running, agent loop`,
    `limits?, bound*, stop*, kill*, loop*, turns, steps, seconds?, minutes?, costs?, retr(y|ies), background`,
  ),
} as const satisfies Record<string, Topic>;

export type DimensionId = keyof typeof TOPICS;
export const DIMENSION_IDS = Object.keys(TOPICS) as DimensionId[];

export function isDimensionId(id: string): id is DimensionId {
  return Object.hasOwn(TOPICS, id);
}

/** How strongly normalized text speaks of a dimension. Each distinct phrase counts once. */
export function topicScore(dimension: DimensionId, words: string): number {
  const count = (pattern: RegExp): number => new Set(findAll(words, pattern)).size;
  const { decisive, typical, related } = TOPICS[dimension];
  return 3 * count(decisive) + count(typical) + 0.3 * count(related);
}
