import type { Control } from "../control";
import { phrases } from "../pattern";

const EXTENSION = "(extensions?|plug ?ins?|mcp (servers?|clients?)|third party (code|tools?|packages?|extensions?))";

export const pinnedExtensions: Control = {
  subject: phrases(`
    ${EXTENSION}, mcp, skills?, servers?, packages?, add ons?, tools?, images?, install*, nothing, neither
  `),
  safeguard: phrases(`
    pins, pinned, (hash|signature|checksum|digest|version)(es|s)? (is|are) ~ (checked|verified|validated),
    (checks?|verif(y|ies)|validates?) ~ ([a-z]+ )?(version \\x2c )?(hash|signature|integrity|checksum|digest|fingerprint)*,
    (is|are|be) (not )?(signed|hashed), (nothing|not|never) (is )?verifie[sd],
    (referenced|locked|fixed|identified|checked) ~ (by|to|against) ~ (digest|hash|sha256|checksum|commit),
    (installs?|pulls?|loads?|fetch*) ~ by (digest|hash|checksum), (records?|compares?) ~~ (digest|checksum|fingerprint)
  `),
  name: phrases(`
    pinning, version pins?, (hash|signature|integrity|checksum|digest) (check*|verification),
    (no|without) (hash|hashes|checksums?|signing)
  `),
  exposure: phrases(`
    (at|the|their|its|is|a) latest, whatever version, npx y, floating (tag|version)s?, tip of ~ branch,
    whatever ~ (command|is published), (at|of) any version, (with|through|via) (npx|uvx),
    (installs?|loads?|imports?) ~ (any|arbitrary|whatever) ~ (packages?|code|plug ?ins?)
  `),
  noSurface: phrases(`
    (loads?|runs?|launches|has|is|are|supports?|installs?|with) no ~ ${EXTENSION},
    no (plug ?in|extension) (system|mechanism|loader|surface|api),
    (not|never) (load|launch|run)s? (any )?${EXTENSION}, nothing third party (is loaded|loads|runs),
    (is|are) (all )?compiled in, no runtime (extension|plug ?in)*,
    no ~~ ${EXTENSION} (is|are) (ever )?(loaded|run|supported), (is|are) built into the binary,
    no (outside|external|foreign) code (is|gets) (ever )?(loaded|run)
  `),
  surface: phrases(`
    (optional|opt in) ~ (extra|plug ?ins?|extension*), (enters?|comes? in|arrives?) ~ (through|as|via),
    extension (mechanism|paths?) is, is its extension, unpinned, downloads and installs, no ~ pinning,
    not pinned, (neither|nothing) (is )?pin*, no ~~ (pinning|integrity check),
    (unless|until|when) ~~ (adds?|added|install*|configur*),
    checks no, connects to ~ servers, (can|may) (load|install|add|launch)
  `),
  aside: phrases(`
    own (dependencies|requirements|packages), requirements files?, github actions?, dependenc*, remote mcp servers?,
    (custom|user configured) ~ (images?|servers?)
  `),
  states: { absent: phrases(`unpinned, unsigned, unverified`) },
};
