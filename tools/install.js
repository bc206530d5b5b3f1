/**
 * Makes a fresh clone ready to run, and is silent when it already is. It checks Node, installs the
 * locked packages and, for the tests, what --browser, --redis and --nginx name. It has no
 * dependencies, and its syntax stays within what Node 12 can parse, so that an old Node gets the
 * message and not a syntax error.
 */

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { findBrowser } from "./find-browser.js";
import { findNginx, findRedis, UNPACKED } from "./find-servers.js";
import { unpackPackages } from "./unpack-packages.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const OLDEST_NODE = { major: 20, minor: 19 };
/** The first holds only a link to a program in the second. */
const REDIS_PACKAGES = ["redis-server", "redis-tools"];

function checkNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  const oldest = OLDEST_NODE;
  if (major > oldest.major || (major === oldest.major && minor >= oldest.minor)) return;
  throw new Error(
    `Pocket Arcade needs Node ${oldest.major}.${oldest.minor} or newer, and this is ` +
      `${process.versions.node}. Get it from https://nodejs.org.`,
  );
}

function ensurePackages() {
  if (packagesMatchLock()) return;
  console.log("Installing packages...");
  run("npm ci --include=dev --ignore-scripts");
}

/** npm lists what it installed in node_modules/.package-lock.json, once it has finished. */
function packagesMatchLock() {
  const locked = readPackages("package-lock.json");
  const installed = readPackages("node_modules/.package-lock.json");
  if (!locked || !installed) return false;
  return Object.entries(locked).every(([path, wanted]) => {
    if (path === "") return true;
    const found = installed[path];
    // Most optional packages are binaries for other systems.
    if (!found) return Boolean(wanted.optional);
    const isSame = found.version === wanted.version && found.integrity === wanted.integrity;
    const runsHere = allows(found.os, process.platform) && allows(found.cpu, process.arch);
    return isSame && runsHere && existsSync(join(ROOT, path, "package.json"));
  });
}

function readPackages(file) {
  try {
    return JSON.parse(readFileSync(join(ROOT, file), "utf8")).packages;
  } catch {
    return undefined;
  }
}

/** A package's `os` or `cpu` list names either what it runs on or, with "!", what it does not. */
function allows(list = [], name) {
  if (list.includes(`!${name}`)) return false;
  return list.includes(name) || list.every((entry) => entry.startsWith("!"));
}

function ensureBrowser() {
  if (findBrowser()) return;
  console.log("Installing Chromium for the browser tests...");
  if (isRootOnDebian()) {
    run("apt-get update");
    // What Chromium recommends is a desktop's printing and network services, and these fonts.
    const packages = "--no-install-recommends chromium fonts-liberation";
    run(`DEBIAN_FRONTEND=noninteractive apt-get install --yes ${packages}`);
  } else {
    run("npx --no -- playwright install chromium");
  }
  if (!findBrowser())
    throw new Error("No Chromium was found. Set CHROME_PATH to one, or to Chrome.");
}

/** Without it the tests that need it are skipped, so a failure here is only reported. */
function offerServer(name, debianPackages, find) {
  if (find()) return;
  if (spawnSync("apt-get", ["--version"]).status === 0) {
    console.log(`Fetching ${debianPackages[0]} for the relay's tests...`);
    try {
      unpackPackages(debianPackages, UNPACKED);
    } catch (error) {
      console.log(error.message);
    }
  }
  if (!find()) console.log(`Some of the relay's tests need ${name} on the PATH.`);
}

function isRootOnDebian() {
  const release = "/etc/os-release";
  if (process.platform !== "linux" || process.getuid() !== 0 || !existsSync(release)) return false;
  return /^ID="?debian"?$/m.test(readFileSync(release, "utf8"));
}

/** Through a shell, because on Windows npm and npx are batch files. */
function run(command) {
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: "inherit" });
  if (status !== 0) throw new Error(`"${command}" failed. Its own message is above.`);
}

try {
  checkNode();
  ensurePackages();
  if (process.argv.includes("--browser")) ensureBrowser();
  if (process.argv.includes("--redis")) offerServer("Valkey or Redis 7", REDIS_PACKAGES, findRedis);
  if (process.argv.includes("--nginx")) offerServer("nginx", ["nginx"], findNginx);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
