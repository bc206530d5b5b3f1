/**
 * Finds a Chromium for the browser tests. install.js imports this before it has checked Node's
 * version, so the syntax stays within what Node 12 can parse.
 */

import { accessSync, constants, statSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/**
 * Tries CHROME_PATH, the PATH, the usual install places, and last Playwright's own download.
 * @returns {string | undefined} the program's path, fit for Playwright's `executablePath`
 */
export function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !isProgram(chosen)) {
    throw new Error(`CHROME_PATH names ${chosen}, which is not a program. Correct it or unset it.`);
  }
  return chosen || [...onPath(), ...usualPlaces()].find(isProgram) || fromPlaywright();
}

function onPath() {
  const folders = (process.env.PATH || "").split(delimiter).filter(Boolean);
  const extension = process.platform === "win32" ? ".exe" : "";
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name + extension)));
}

function usualPlaces() {
  if (process.platform === "win32") {
    const roots = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"];
    const programs = [
      "Google/Chrome/Application/chrome.exe",
      "Chromium/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe",
    ];
    const folders = roots.map((name) => process.env[name]).filter(Boolean);
    return programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  }
  if (process.platform === "darwin") {
    const folders = ["/Applications", join(homedir(), "Applications")];
    return ["Google Chrome", "Chromium", "Microsoft Edge"].flatMap((name) =>
      folders.map((folder) => join(folder, `${name}.app/Contents/MacOS/${name}`)),
    );
  }
  return ["/usr/bin/chromium", "/opt/google/chrome/chrome", "/snap/bin/chromium"];
}

function fromPlaywright() {
  try {
    const path = createRequire(import.meta.url)("@playwright/test").chromium.executablePath();
    return isProgram(path) ? path : undefined;
  } catch {
    return undefined;
  }
}

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
