name: Observe newer releases

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions: {}

concurrency:
  group: newer-releases

jobs:
  # It runs other people's code, so it gets no secret, no write permission and no cache that another job would read.
  observe:
    runs-on: ubuntu-latest
    timeout-minutes: 300
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install the lab
        run: |
          sudo apt-get update
          sudo apt-get install -y bubblewrap
          # Ubuntu otherwise denies bubblewrap its user namespace.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          pipx install uv
          npm ci
      - name: Run the newer releases
        id: update
        continue-on-error: true
        run: |
          mkdir "$RUNNER_TEMP/result"
          npx --no bydefault update > "$RUNNER_TEMP/result/report.txt"
      - name: Check and collect the records
        run: |
          npx --no bydefault check
          cp -r content/observations "$RUNNER_TEMP/result/"
      - uses: actions/upload-artifact@v7
        with:
          name: result
          path: ${{ runner.temp }}/result
      - name: Fail if a framework could not be run
        if: steps.update.outcome == 'failure'
        run: exit 1

  # It takes only records from the job above, as data, and runs no package.
  propose:
    needs: observe
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: result
          path: ${{ runner.temp }}/result
      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: newer-releases
        run: |
          shopt -s nullglob
          for folder in content/observations/*/; do
            for record in "$RUNNER_TEMP/result/${folder#content/}"*.json; do cp "$record" "$folder"; done
          done
          git add content/observations
          # A list of releases is dated anew by every run.
          if git diff --cached --quiet -- . ':!*/releases.json'; then exit 0; fi
          git switch -c "$BRANCH"
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit -m 'Observe newer releases'
          git push --force origin "$BRANCH"
          # Indented, so that what a framework printed stays text.
          tr -d '\r' < "$RUNNER_TEMP/result/report.txt" | sed 's/^/    /' | head -c 60000 > "$RUNNER_TEMP/body.md"
          if [ -n "$(gh pr list --head "$BRANCH" --json number --jq '.[].number')" ]; then
            gh pr edit "$BRANCH" --body-file "$RUNNER_TEMP/body.md"
          else
            gh pr create --head "$BRANCH" --title 'Observe newer releases' --body-file "$RUNNER_TEMP/body.md"
          fi
