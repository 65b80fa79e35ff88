import { spawnSync } from "node:child_process";
import { findBrowser, onPath } from "./find-browser";

const PLAYWRIGHT = "npx playwright install --no-shell chromium";
const APT =
  "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium";

// The system's package comes with the libraries that it needs, but only root can install it.
for (const command of process.getuid?.() === 0 && onPath("apt-get") ? [APT, PLAYWRIGHT] : [PLAYWRIGHT]) {
  if (findBrowser()) break;
  console.log(`No Chrome or Chromium was found. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit" });
}

if (!findBrowser()) {
  console.error(`The browser tests need Chrome or Chromium, and none could be installed. Run one of these, then try again:
  sudo apt-get install chromium
  brew install --cask google-chrome
  ${PLAYWRIGHT}
Or set CHROME_PATH to a browser that you have.`);
  process.exitCode = 1;
}
