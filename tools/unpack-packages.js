/**
 * Unpacks Debian or Ubuntu packages, and those of their dependencies that are missing, into a
 * folder. Installing them would need root, and would start a service. The syntax stays within what
 * Node 12 can parse, as in install.js.
 */

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export function unpackPackages(names, folder) {
  const scratch = mkdtempSync(join(tmpdir(), "pocket-arcade-apt-"));
  const env = { ...process.env, LC_ALL: "C" };
  const run = (program, words) =>
    execFileSync(program, words, { cwd: scratch, env, encoding: "utf8", stdio: "pipe" });
  // With lists and a cache of its own, apt changes nothing on the system.
  const own = [`Dir::State::Lists=${scratch}/lists`, `Dir::Cache=${scratch}/cache`];
  const apt = (...words) => run("apt-get", [...own.flatMap((option) => ["-o", option]), ...words]);
  try {
    for (const part of ["lists/partial", "cache/archives/partial"]) {
      mkdirSync(join(scratch, part), { recursive: true });
    }
    apt("update");
    const plan = apt("install", "--simulate", "--no-install-recommends", ...names);
    apt("download", ...new Set([...names, ...(plan.match(/(?<=^Inst )\S+/gm) || [])]));
    mkdirSync(folder, { recursive: true });
    for (const file of readdirSync(scratch)) {
      if (file.endsWith(".deb")) run("dpkg-deb", ["--extract", file, folder]);
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
