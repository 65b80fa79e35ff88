import type { Control } from "../control";
import { phrases } from "../pattern";

const BOUNDARY =
  "(sandbox*|containers?|docker|podman|vms?|micro ?vms?|virtual machines?|gvisor|firecracker|wasm|web ?assembly|isolates?|pods?|bubblewrap|nsjail|seatbelt|landlock|jail|pyodide|remote (machine|runner|worker)|isolated (runtime|environment|interpreter)|remote service)";
const RUNS = "(runs?|running|ran|execut*|launch*|happens?|evaluated|confined)";
const CODE = "(code|shell|commands?|scripts?|python|eval|interpreter)";

export const sandbox: Control = {
  subject: phrases(`
    ${CODE}, execut*, runtime, agents?, everything
  `),
  safeguard: phrases(`
    ${RUNS} ~~ (in|inside|within|into) ~ ([a-z]+ )?([a-z]+ )?${BOUNDARY}, (sends?|sent) ~~ to ~~ ${BOUNDARY},
    (is|are) (not |never |always )?(sandboxed|isolated|containeri[sz]ed), ${RUNS} sandboxed,
    ${BOUNDARY} ~ defaults? to ${BOUNDARY}, default ~ (is|uses) ~ ${BOUNDARY},
    (lives?|sits?|stays?|works?|operates?) (in|inside) ~ ${BOUNDARY},
    (starts?|creates?|spawns?|launches|gets?|boots?|provisions?) (a|an|its own) ~ ${BOUNDARY},
    (wraps?|confines?|puts?|moves?) ~ (in|inside|into|to|with) ~ ${BOUNDARY},
    (is|are) given ~ ${BOUNDARY}
  `),
  name: phrases(`
    (no|not|without|or) (a |any |os |os level |built in |real |kind of )?(sandbox*|isolation), no container,
    (ships?|offers?|provides?|includes?|supports?|bundles?) ~ ${BOUNDARY},
    ${BOUNDARY} ~ (backends?|executors?|execution|interpreter|modes?|runtimes?|providers?|options?|runners?|environments?|polic*),
    (opt in|optional|remote|hosted|default|real) ~ ${BOUNDARY},
    ${BOUNDARY} ~~ (opt in|optional|available|off|on by default|the default|exists?),
    nothing ~~ (provides?|adds?|offers?) ~ (${BOUNDARY}|isolation)
  `),
  mention: phrases(`
    ${BOUNDARY}, remote services?
  `),
  exposure: phrases(`
    ${RUNS} ~~ (on|in|through) the (host|local machine|(user|developer|operator) machine),
    (through|to|in|via|as|uses?) ~ (host|local) (shell|subprocess*),
    ${RUNS} ~~ (in process|login shell|same process|(agent|application|server|own) process), unsandboxed,
    plain subprocess*, (exec|eval) ~ in process, (with|through|via) (exec|eval), ${RUNS} ~~ main process,
    (in|inside) the ~ (node|python|server|agent|main|controlling) process, ${RUNS} (as|under) the ~ (user|account)
  `),
  noSurface: phrases(`
    no ${CODE} execution, no (execution|code execution) (surface|path|tool),
    (never|nothing|not) ~~ (runs?|executes?|interprets?|evaluates?) ~~ as code,
    (never|not|nothing) (runs?|executes?|writes?) (any )?((model|llm) ~ )?code, (runs?|executes?) no ~ code,
    no (model|llm) (written|generated) code, nothing to (sandbox|isolate),
    no shell ~~ (eval|interpreter|python|code),
    no (shell|eval|interpreter) ~~ (execution|eval|exec|scripts?|subprocess*),
    (not|never) (runs?|executes?|spawns?|starts?) (any )?(shell )?(commands|subprocess*|scripts),
    nothing ~~ (is|gets) (executed|evaluated),
    neither ~~ nor ~~ is (executed|run|evaluated), nothing (here )?to contain, no (interpreter|eval) ~~ shell,
    no way to (run|execute) ~ ${CODE},
    (nothing|no tool) (that )?(runs|executes) ~ code, no ~ (shell|exec*) tool ~~ (eval|interpreter|code execution)
  `),
  surface: phrases(`
    (shell|bash|code|python|execute|interpreter) tool, ${RUNS} ~ (on the host|in a container),
    sandbox (backends?|service), opt in
  `),
  aside: phrases(`
    mcp (stdio )?servers?, function tools?, (hooks|plugins) run, templates?, renderer, browser (own )?sandbox,
    fall* ?back, local mode, hardening, hardened, ${BOUNDARY} (is|are) (a )?stock, (its|their) own containers
  `),
  noise: phrases(`
    (network*|internet|egress) ~ (off|on|disabled|enabled)( by default)?, (no|without) network isolation,
    network enabled by default, default (capabilities|network|seccomp),
    (rather than|instead of|never|not) fall* back to the host, no host (execution )?fallback,
    (turning|switching) ~ off, as root in ~ container
  `),
};
