import { Command, Option } from "commander";
import { Problems } from "../lib/model/problem";
import { count } from "../lib/model/wording";
import { VERSION } from "./package";
import { parseBasePath, parseCount, parseIssuesUrl, parseName, parsePort, parseUrl, parseVersion } from "./options";

const program = new Command("bydefault")
  .description("Compare the security controls of AI-agent frameworks, from a folder of assessments.")
  .version(VERSION)
  .showHelpAfterError("Add --help to see how it is used.");

function withExamples(command: Command, examples: string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  bydefault ${example}`).join("\n")}`);
}

/** A command's code is loaded only when it runs, so that `check` does not wait for the PDF engine. */
function lazily<Args extends unknown[]>(
  load: () => Promise<{ run: (...args: Args) => void | Promise<void> }>,
): (...args: Args) => Promise<void> {
  return async (...args) => (await load()).run(...args);
}

function command(usage: string, description: string, examples: string[]): Command {
  return withExamples(program.command(usage).description(description), examples);
}

const BUNDLED = ["--bundled", "add the bundled assessments to yours"] as const;
const TO = [
  "--to <dir>",
  "the folder to write to (default: assessments, or content/frameworks in ByDefault's checkout)",
] as const;
const BASE_PATH = [
  "--base-path <path>",
  "the path that the site is served under, such as /agents",
  parseBasePath,
] as const;
const ISSUES_URL = [
  "--issues-url <url>",
  "where corrections go: a GitHub issue list, or a mailto: address",
  parseIssuesUrl,
] as const;

withExamples(program, [
  "serve",
  "scan ../my-agent",
  "import review.txt --to assessments",
  "build assessments --bundled",
]);

command("build [dirs...]", "Write the site. Without a folder, from the bundled assessments.", [
  "build assessments --bundled",
  "build assessments --out public --base-path /agents --site-url https://example.org",
])
  .option(...BUNDLED)
  .option("--out <dir>", "where the site goes: a new or empty folder, or an earlier build", "out")
  .option(...BASE_PATH)
  .option("--site-url <url>", "the site's public address, for canonical links, the sitemap and previews", parseUrl)
  .option(...ISSUES_URL)
  .action(lazily(() => import("./commands/build")));

command("serve [dirs...]", "Build the site and serve it on localhost.", ["serve", "serve assessments --port 8080"])
  .option(...BUNDLED)
  .option(...BASE_PATH)
  .option(...ISSUES_URL)
  .option("--port <number>", "the port (default: 3000, or any free one if that is taken)", parsePort)
  .action(lazily(() => import("./commands/serve")));

command("check [dirs...]", "Report every problem as file:line. Exits 1 if there is any.", [
  "check assessments --strict",
])
  .option(...BUNDLED)
  .option("--strict", "exit 1 on warnings too")
  .action(lazily(() => import("./commands/check")));

command("new", "Start an assessment: every control not assessed, with how to rate it in a comment.", [
  'new "Example Agents"',
  'new "Example Agents" --from review.txt',
])
  .argument("<name>", "the framework's name, which also gives the file's", parseName)
  .option("--from <file>", "start from this review's text")
  .option(...TO)
  .option("--force", "replace a file that is there already")
  .action(lazily(() => import("./commands/new")));

command("import <files...>", "Write prose or a SafetyCard report as a structured assessment.", [
  "import review.txt --to assessments",
  "import reviews/*.md --json",
])
  .option(...TO)
  .option("--force", "replace files that are there already")
  .option("--json", "print the mapping and write nothing")
  .action(lazily(() => import("./commands/import")));

command("verify [slug]", "Check evidence in published releases or a clone. Takes a slug or a file. Exits 1 if wrong.", [
  "verify",
  "verify smolagents",
  "verify smolagents --against 1.24.0",
  "verify our-agent --dir assessments --repo ../our-agent --against v2.0.0",
])
  .option("--repo <clone>", "a local clone of the framework, bare or not, for evidence that cites commits")
  .option("--against <ref>", "list what this other version has changed; with --repo, this commit, branch or tag")
  .option("--dir <dirs...>", "your own folders of assessments")
  .option(...BUNDLED)
  .option("--verbose", "with --against, list every piece of evidence")
  .option("--json", "print every result as JSON")
  .action(lazily(() => import("./commands/verify")));

command("scan", "Read an application, and say which risky defaults and opt-ins it leaves as they are.", [
  "scan ../my-agent",
  "scan --sarif bydefault.sarif --fail-on high",
  "scan --baseline baseline.json --fail-on medium",
])
  .argument("[dir]", "the application's folder", ".")
  .option("--all", "list every result, and not only what to do first")
  .option("--json", "print every result as JSON")
  .option("--sarif <file>", "also write what is open as SARIF")
  .addOption(
    new Option("--fail-on <severity>", "exit 1 if a result this grave, or graver, is open").choices(["high", "medium"]),
  )
  .option("--baseline <file>", "the output of an earlier --json: only what is new fails")
  .option("--site-url <url>", "the site that links lead to (default: where `bydefault serve` puts it)", parseUrl)
  .option("--dir <dirs...>", "your own folders of assessments, with their rules")
  .action(lazily(() => import("./commands/scan")));

command("probe [slugs...]", "Run frameworks against a scripted model in a sandbox, and record what they did.", [
  "probe smolagents",
  "probe crewai --only step-cap,clean-logs --verbose",
  'probe --agent "python main.py"',
])
  .addOption(
    new Option(
      "--agent <command>",
      "probe your own program in this folder, which takes its model from OPENAI_BASE_URL",
    ).conflicts(["release", "program"]),
  )
  .option("--release <version>", "another release than the assessed one", parseVersion)
  .option("--only <controls>", "run only these probes, separated by commas, and write no record", (list) =>
    list.split(","),
  )
  .addOption(
    new Option("--program <name>", "run only this program, and write no record").choices(["plain", "hardened"]),
  )
  .option("--verbose", "show what the model, the tools and the console saw")
  .option("--json", "print the observations as JSON")
  .action(lazily(() => import("./commands/probe")));

command("history [slugs...]", "Run the plain program on past releases, and bisect to where each default turned.", [
  "history smolagents",
  "history crewai --release 1.6.1",
  "history crewai --release 1.6.1 --only step-cap --verbose",
])
  .option("--sample <number>", "how many past releases to start from (default: 12)", parseCount)
  .option("--no-bisect", "leave each change between the two releases that show it")
  .option("--release <version>", "run only this release of one framework", parseVersion)
  .option("--again", "with --release, run it although it has a record")
  .option("--only <controls>", "with --release, run only these probes, and write no record", (list) => list.split(","))
  .option("--verbose", "show what the model, the tools and the console saw")
  .action(lazily(() => import("./commands/history")));

command("update [slugs...]", "Run each framework's newest release, and say by control what changed.", [
  "update --list",
  "update smolagents",
])
  .option("--list", "only list the frameworks that have a newer release")
  .option("--verbose", "show what the model, the tools and the console saw")
  .action(lazily(() => import("./commands/update")));

command("minimums [slugs...]", "Read published releases for the first that has each recommended setting's names.", [
  "minimums crewai",
  "minimums our-agent --dir assessments",
])
  .option("--dir <dirs...>", "your own folders of assessments")
  .action(lazily(() => import("./commands/minimums")));

command("evaluate <dir>", "Measure the mapper on a folder of labelled prose assessments.", [
  "evaluate reviews --labels labels.json",
])
  .requiredOption("--labels <file>", "JSON of slug → dimension → rating, or null where the text does not establish one")
  .option("--json", "print the figures as JSON")
  .action(lazily(() => import("./commands/evaluate")));

// A reader such as `head` may close the pipe before the output ends.
process.stdout.on("error", () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : String(error));
  if (error instanceof Problems && error.problems.length > 1)
    console.error(`${count(error.problems.length, "problem")}.`);
  process.exitCode = 1;
}
