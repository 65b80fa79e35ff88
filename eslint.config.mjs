import next from "eslint-config-next/core-web-vitals";
import typescript from "eslint-config-next/typescript";

const TESTS = ["**/*.test.ts", "**/*.fixture.ts", "e2e/**", "testing/**"];
const OUTSIDE_LIB = ["app", "components", "cli", "lab"];
const CATALOG = "catalog[\\w-]*";
const UI = "^(react|react-dom|next|recharts)(/|$)";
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
  layer(["lib/model/**"], ["ingest", "analysis", "export", "verify", CATALOG, ...OUTSIDE_LIB], [UI, DISK]),
  layer(["lib/ingest/**"], ["analysis", "export", "verify", CATALOG, ...OUTSIDE_LIB], [UI, DISK]),
  layer(["lib/analysis/**"], ["ingest", "export", "verify", CATALOG, ...OUTSIDE_LIB], [UI, DISK]),
  layer(["lib/export/**"], ["ingest", "verify", CATALOG, ...OUTSIDE_LIB], [UI]),
  layer(["lib/verify/**"], ["ingest", "analysis", "export", CATALOG, ...OUTSIDE_LIB], [UI]),
  layer(["lib/catalog*.ts"], ["analysis", "export", "verify", ...OUTSIDE_LIB], [UI]),
  layer(["components/**"], ["ingest", "verify", CATALOG, "export/pdf", "app", "cli", "lab"], [DISK]),
  layer(["components/import/**"], ["verify", CATALOG, "export/pdf", "app", "cli", "lab"], [DISK]),
  layer(["app/**"], ["ingest", "verify", "cli", "lab"], [DISK]),
  layer(["lab/**"], ["ingest", "analysis", "export", "verify", CATALOG, "app", "components", "cli"], [UI]),
  layer(["cli/**"], ["app", "components"], [UI]),
];

export default config;
