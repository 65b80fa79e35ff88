import type { Control } from "../control";
import { phrases } from "../pattern";

const EXTENSION = "(extensions?|plug ?ins?|mcp (servers?|clients?)|third party (code|tools?|packages?|extensions?))";

export const pinnedExtensions: Control = {
  safeguard:
    phrases(`pin(s|ned|ning)?, (hash|signature|integrity|checksum|digest|version)(es|s)? ~ (check*|verif*|validat*),
    (check|verif|validat)* ~ (hash|signature|integrity|checksum|digest|fingerprint)*, (no|or|without) (hash*|signatures?|checksums?|signing|verification),
    (is|are|be) (not )?(signed|hashed), lock ?file, (nothing|not|never) (is )?verifie[sd]`),
  exposure: phrases(`unpinned, unsigned, unverified, latest, whatever version, npx y, floating (tag|version)s?`),
  noSurface:
    phrases(`(loads?|runs?|launches|has|is|are|supports?|installs?|with) no ~ ${EXTENSION}, no (plug ?in|extension) (system|mechanism|loader|surface|api),
    (not|never) (load|launch|run)s? (any )?${EXTENSION}, nothing third party (is loaded|loads|runs)`),
  surface:
    phrases(`(optional|opt in) ~ (extra|plug ?ins?|extension*), (enters?|comes? in|arrives?) ~ (through|as|via), extension (mechanism|paths?) is, is its extension,
    unpinned, downloads and installs, no ~ pinning, not pinned, (neither|nothing) (is )?pin*,
    no ~~ (pinning|integrity check)`),
  aside: phrases(`own (dependencies|requirements|packages), requirements files?, github actions?`),
  hints: {
    absent: phrases(
      `(no|without) ~ (allowlist|review|re approval|vetting), (installs?|loads?|imports?) (any|every|whatever|arbitrary)`,
    ),
  },
};
