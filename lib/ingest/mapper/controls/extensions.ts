import type { Control } from "../control";
import { phrases } from "../pattern";

const EXTENSION = "(extensions?|plug ?ins?|mcp (servers?|clients?)|third party (code|tools?|packages?|extensions?))";

export const pinnedExtensions: Control = {
  subject: phrases(`
    (un)?pin(s|ned|ning)?, hash*, digests?, checksums?, signatures?, (un)?signed, integrity, (un)?verif*, versions?, latest,
    fingerprints?, lock*, third party, plug ?ins?, npx, uvx, install*,
    add ons?
  `),
  safeguard: phrases(`
    pin(s|ned|ning)?, (hash|signature|integrity|checksum|digest|version)(es|s)? ~ (check*|verif*|validat*),
    (check|verif|validat)* ~ (hash|signature|integrity|checksum|digest|fingerprint)*,
    (no|or|without) (hash*|signatures?|checksums?|signing|verification), (is|are|be) (not )?(signed|hashed),
    lock ?file, (nothing|not|never) (is )?verifie[sd],
    (referenced|locked|fixed|identified|checked) ~ (by|to|against) ~ (digest|hash|sha256|checksum|commit),
    (installs?|pulls?|loads?|fetch*) ~ by (digest|hash|checksum), (records?|compares?) ~~ (digest|checksum|fingerprint),
    no fingerprints?
  `),
  exposure: phrases(`
    latest, whatever version, npx y, floating (tag|version)s?, tip of ~ branch, (main|default) branch,
    whatever ~ (command|is published),
    newest, (at|of) any version
  `),
  noSurface: phrases(`
    (loads?|runs?|launches|has|is|are|supports?|installs?|with) no ~ ${EXTENSION},
    no (plug ?in|extension) (system|mechanism|loader|surface|api),
    (not|never) (load|launch|run)s? (any )?${EXTENSION}, nothing third party (is loaded|loads|runs),
    (is|are) (all )?compiled in, no runtime (extension|plug ?in)*,
    no ~~ ${EXTENSION} (is|are) (ever )?(loaded|run|supported), (is|are) built into the binary,
    no (outside|external|foreign) code (is|gets) (ever )?(loaded|run),
    (is|are) no (add ons|plug ?ins) ~~ or ~ mcp
  `),
  surface: phrases(`
    (optional|opt in) ~ (extra|plug ?ins?|extension*), (enters?|comes? in|arrives?) ~ (through|as|via),
    extension (mechanism|paths?) is, is its extension, unpinned, downloads and installs, no ~ pinning,
    not pinned, (neither|nothing) (is )?pin*, no ~~ (pinning|integrity check),
    (unless|until|when) ~~ (adds?|added|install*|configur*)
  `),
  aside: phrases(`
    own (dependencies|requirements|packages), requirements files?, github actions?, remote mcp servers?,
    (custom|user configured) ~ (images?|servers?)
  `),
  states: { absent: phrases(`unpinned, unsigned, unverified`) },
  hints: {
    absent: phrases(`
    (no|without) ~ (allowlist|review|re approval|vetting),
    (install|load|import)* ~ (any|every|whatever|arbitrary), npx, uvx
  `),
  },
};
