/** Runs the built command as a user does, in a folder of its own. `npm run build` must come first. */

import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect } from "vitest";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PROGRAM = "bin/pocket-arcade.js";

export interface Ended {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** A temporary folder with copies of some of the project's files. Call it outside a test. */
export function scratchFolder(...copied: string[]) {
  const path = mkdtempSync(join(tmpdir(), "pocket arcade "));
  afterAll(() => rmSync(path, { recursive: true, force: true }));
  for (const name of copied) cpSync(join(ROOT, name), join(path, name), { recursive: true });
  return {
    path,
    /** Runs the command here. Its words are parted at spaces. */
    run: (words: string) => runCommand(words.split(" "), { cwd: path }),
    write(name: string, contents: string | Uint8Array, mode?: number): string {
      mkdirSync(dirname(join(path, name)), { recursive: true });
      writeFileSync(join(path, name), contents, { mode });
      return name;
    },
  };
}

export function runCommand(
  words: string[],
  {
    cwd = tmpdir(),
    root = ROOT,
    input = "",
  }: { cwd?: string; root?: string; input?: string | Uint8Array } = {},
): Ended {
  const options = { cwd, input, encoding: "utf8", timeout: 60_000 } as const;
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [join(root, PROGRAM), ...words],
    options,
  );
  return { status, stdout, stderr };
}

/** Status 1, and on stderr exactly one line for each pattern. */
export function expectComplaint({ status, stderr }: Ended, ...lines: RegExp[]): void {
  expect(stderr.trimEnd().split("\n")).toEqual(lines.map((line) => expect.stringMatching(line)));
  expect(status).toBe(1);
}
