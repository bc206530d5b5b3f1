/** tools/install.js in a made-up project, with an npm that only prints what it was asked to do. */

import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { expectComplaint, scratchFolder } from "./command.ts";

const SCRIPTS = ["install", "find-browser", "find-servers", "unpack-packages"];
const project = scratchFolder(...SCRIPTS.map((name) => `tools/${name}.js`), "package.json");
const INSTALLED = "node_modules/.package-lock.json";
const NPM_CI = "npm ci --include=dev --ignore-scripts";
const QUIET = { status: 0, stdout: "", stderr: "" };
const library = { version: "1.0.0", integrity: "sha512-a" };
const foreign = { version: "1.0.0", optional: true, os: [`!${process.platform}`] };

function list(file: string, packages: object): void {
  project.write(file, JSON.stringify({ packages }));
}

function install(flags: string[] = [], variables = {}, nodeFlags: string[] = []) {
  const env = { PATH: join(project.path, "programs"), ...variables };
  const words = [...nodeFlags, join(project.path, "tools/install.js"), ...flags];
  return spawnSync(process.execPath, words, { env, encoding: "utf8" });
}

describe.skipIf(process.platform === "win32")("the installer", () => {
  beforeEach(() => {
    project.write("programs/npm", '#!/bin/sh\necho npm "$@"\nexit $NPM_STATUS', 0o755);
    project.write("programs/chromium", "", 0o755);
    project.write("node_modules/library/package.json", "{}");
    project.write("node_modules/foreign/package.json", "{}");
    const locked = { "": {}, "node_modules/library": library, "node_modules/foreign": foreign };
    list("package-lock.json", locked);
    list(INSTALLED, { "node_modules/library": library });
  });

  test("is silent when the packages and a browser are there", () => {
    expect(install(["--browser"])).toMatchObject(QUIET);
  });

  test.each(["node_modules", "node_modules/library"])("installs when %s is missing", (path) => {
    rmSync(join(project.path, path), { recursive: true });
    expect(install().stdout).toContain(NPM_CI);
  });

  test.each(
    Object.entries({
      "lacks a package": {},
      "has another version": { "node_modules/library": { ...library, version: "0.9.0" } },
      "is for another system": { "node_modules/library": library, "node_modules/foreign": foreign },
    }),
  )("installs when what is there %s", (_name, packages) => {
    list(INSTALLED, packages);
    expect(install().stdout).toContain(NPM_CI);
  });

  test("fails when npm does", () => {
    list(INSTALLED, {});
    expectComplaint(install([], { NPM_STATUS: "1" }), /"npm ci .*" failed/);
  });

  test("refuses an old Node", () => {
    const pretend = 'Object.defineProperty(process.versions, "node", { value: "20.18.3" });';
    const preload = join(project.path, project.write("old-node.cjs", pretend));
    expectComplaint(install([], {}, ["--require", preload]), /Node 20\.19 or newer.*20\.18\.3/);
  });

  test("is silent when Valkey is there", () => {
    project.write("valkey/valkey-server", "#!/bin/sh\necho Valkey server v=8.1.0", 0o755);
    expect(install(["--redis"], { PATH: join(project.path, "valkey") })).toMatchObject(QUIET);
  });

  test("says so, and goes on, when only an old Redis can be had", () => {
    project.write("old/redis-server", "#!/bin/sh\necho Redis server v=6.0.16", 0o755);
    const { status, stdout } = install(["--redis"], { PATH: join(project.path, "old") });
    expect(stdout).toMatch(/tests need Valkey or Redis 7/);
    expect(status).toBe(0);
  });

  test("refuses a CHROME_PATH that names no program", () => {
    expectComplaint(install(["--browser"], { CHROME_PATH: project.path }), /^CHROME_PATH names/);
  });
});

test.each(["start", "dev", "test", "prepack"])(
  "%s installs first, as a fresh clone has no packages",
  (script) => {
    const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));
    expect(scripts[script]).toMatch(/^node tools\/install\.js/);
  },
);
