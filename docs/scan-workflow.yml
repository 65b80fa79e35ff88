# Copy this to .github/workflows/bydefault.yml, and set the repository variable BYDEFAULT to what npm should install:
# a git URL with a commit, such as git+https://example.org/bydefault.git#COMMIT.
name: Scan the agents' settings

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  security-events: write

jobs:
  scan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: Install ByDefault, outside the checkout
        run: npm install --prefix "$RUNNER_TEMP/bydefault" --ignore-scripts "${BYDEFAULT:?Set the variable BYDEFAULT}"
        env:
          BYDEFAULT: ${{ vars.BYDEFAULT }}
      # To fail only on what is new, add: --baseline bydefault-baseline.json
      - name: Scan
        run: '"$RUNNER_TEMP/bydefault/node_modules/.bin/bydefault" scan . --sarif bydefault.sarif --fail-on high'
      - name: Show the results in code scanning
        if: ${{ !cancelled() && hashFiles('bydefault.sarif') != '' }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: bydefault.sarif
          category: bydefault
