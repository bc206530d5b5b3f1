/** Assembles the subcommands, with commander's messages taken from the text catalogue. */

import { Command, type CommanderError } from "commander";
import { version } from "../../package.json";
import { GAME_IDS } from "../games/registry.ts";
import { CliError } from "./cli-error.ts";
import { addDemo } from "./demo/command.ts";
import { commandsOf } from "./game-commands.ts";
import { addReplay } from "./replay/command.ts";
import { addServe } from "./serve/command.ts";
import { cliText } from "./text.ts";

export const PROGRAM_NAME = "pocket-arcade";

export function createProgram(siteFolder: string): Command {
  const program = new Command(PROGRAM_NAME)
    .description(cliText.description)
    .version(version, "-V, --version", cliText.version)
    .helpOption("-h, --help", cliText.help)
    .helpCommand("help [command]", cliText.helpCommand)
    .configureHelp({ styleTitle: (title) => cliText.headings[title] ?? title })
    .configureOutput({ writeErr() {} })
    .showSuggestionAfterError(false)
    .exitOverride()
    .hook("preSubcommand", refuseUnknownCommand);
  addServe(program, siteFolder);
  addDemo(program);
  addReplay(program);
  for (const game of GAME_IDS) commandsOf(game)?.addCommands?.(program);
  return program;
}

/** Commander gives the flag or argument at fault only as the quoted part of its message. */
export function describeMistake({ code, message }: CommanderError): string {
  const name = /'(.*)'/s.exec(message)?.[1] ?? "";
  return cliText.usage.mistakes[code]?.(name) ?? cliText.usage.otherMistake;
}

/** A mistyped command would otherwise reach the default one as an argument. */
function refuseUnknownCommand(program: Command): void {
  const [word] = program.args;
  const names = program.commands.map((command) => command.name());
  if (word === undefined || word.startsWith("-") || names.includes(word)) return;
  throw CliError.about(PROGRAM_NAME, cliText.usage.unknownCommand(word, names));
}
