/** What all subcommands share: help, and one line for a mistake in how the command was typed. */

import { expect, test } from "vitest";
import { expectComplaint, runCommand, scratchFolder } from "./command.ts";

const unbuilt = scratchFolder("bin", "package.json");

test("--help lists the subcommands", () => {
  const { status, stdout } = runCommand(["--help"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^ {2}serve .*^ {2}demo .*^ {2}replay /ms);
});

test.each([
  ["serve", "--host"],
  ["demo", "--level"],
  ["replay", "--json"],
])("%s has --help", (command, flag) => {
  const { status, stdout } = runCommand([command, "--help"]);
  expect(status).toBe(0);
  expect(stdout).toContain(`Usage: pocket-arcade ${command}`);
  expect(stdout).toContain(flag);
});

test.each([
  ["dmeo", /no command "dmeo"; choose from serve, demo, replay/],
  ["demo tanks --levle 1", /no option --levle/],
  ["demo tanks --level", /--level .*needs a value/],
  ["replay", /the file is missing/],
  ["replay one two", /too many arguments for replay/],
])("%j gets one line", (words, line) => {
  expectComplaint(runCommand(words.split(" ")), line);
});

test("before the first build, the command says how to build it", () => {
  expectComplaint(runCommand(["--help"], { root: unbuilt.path }), /not built.*npm run build/);
});
