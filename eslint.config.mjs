import next from "eslint-config-next/core-web-vitals";
import typescript from "eslint-config-next/typescript";

const TESTS = ["**/*.test.ts", "**/*.fixture.ts", "e2e/**", "testing/**"];
const OUTSIDE_LIB = ["app", "components", "cli", "lab"];
const SCAN = "scan/[\\w-]+";
const CATALOG = "catalog[\\w-]*";
const UI = "^(react|react-dom|next|recharts)(/|$)";
/** A scan runs nothing and stays offline. */
const RUNS = "^(node:)?(child_process|vm|worker_threads|net|https?|http2|dgram|dns)(/|$)";
const DISK = "^(node:|fs$|path$|child_process$)";

/**
 * Data flows one way: content → ingest → analysis → pages and exports. Each layer lists what it must not import.
 * @param {string[]} files @param {string[]} layers @param {string[]} packages
 */
function layer(files, layers, packages = []) {
  const patterns = [
    {
      regex: `^(@/|(\\.\\.?/)+)(lib/)?(${layers.join("|")})(/|$)`,
      message: "Imports go one way: see docs/architecture.md.",
    },
    ...packages.map((regex) => ({ regex, message: "This layer must not depend on it: see docs/architecture.md." })),
  ];
  return { files, ignores: TESTS, rules: { "no-restricted-imports": ["error", { patterns }] } };
}

const config = [
  { ignores: [".next/", "out/", "test-results/", "next-env.d.ts"] },
  ...next,
  ...typescript,
  {
    rules: {
      // See components/site/address.ts.
      "@next/next/no-html-link-for-pages": "off",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: TESTS,
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/consistent-type-imports": "error",
      "@typescript-eslint/no-non-null-assertion": "error",
    },
  },
  {
    files: ["components/**", "app/**"],
    ignores: ["components/site/load.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "CallExpression[callee.name=/^(lazy|dynamic|fetch)$/]",
          message: "A load can fail: use components/site/load.ts.",
        },
      ],
    },
  },
  layer(["lib/scan/**"], ["ingest", "analysis", "export", "verify", CATALOG, ...OUTSIDE_LIB], [UI, RUNS]),
  // The browser reads lockfiles too.
  layer(
    ["lib/scan/versions/**"],
    ["ingest", "analysis", "export", "verify", CATALOG, "syntax", "flow", "rules", ...OUTSIDE_LIB],
    [UI, DISK, "^@ast-grep/"],
  ),
  layer(["lib/model/**"], [SCAN, "ingest", "analysis", "export", "verify", CATALOG, ...OUTSIDE_LIB], [UI, DISK]),
  layer(["lib/ingest/**"], [SCAN, "analysis", "export", "verify", CATALOG, ...OUTSIDE_LIB], [UI, DISK]),
  layer(["lib/analysis/**"], [SCAN, "ingest", "export", "verify", CATALOG, ...OUTSIDE_LIB], [UI, DISK]),
  layer(["lib/export/**"], [SCAN, "ingest", "verify", CATALOG, ...OUTSIDE_LIB], [UI]),
  layer(["lib/verify/**"], [SCAN, "ingest", "analysis", "export", CATALOG, ...OUTSIDE_LIB], [UI]),
  layer(["lib/catalog*.ts"], [SCAN, "analysis", "export", "verify", ...OUTSIDE_LIB], [UI]),
  layer(
    ["components/**"],
    ["scan/(?!versions)[\\w-]+", "ingest", "verify", CATALOG, "export/pdf", "app", "cli", "lab"],
    [DISK],
  ),
  layer(
    ["components/import/**"],
    ["scan/(?!versions)[\\w-]+", "verify", CATALOG, "export/pdf", "app", "cli", "lab"],
    [DISK],
  ),
  layer(["app/**"], [SCAN, "ingest", "verify", "cli", "lab"], [DISK]),
  layer(["lab/**"], [SCAN, "ingest", "analysis", "export", "verify", CATALOG, "app", "components", "cli"], [UI]),
  layer(["cli/**"], ["app", "components"], [UI]),
];

export default config;
