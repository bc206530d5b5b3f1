/** `pocket-arcade demo`: the computer fills every seat and plays one round of any game. */

import type { Command } from "commander";
import { resolveChoice } from "../../games/levels.ts";
import { hasLevels, modeOf, modesForPeople } from "../../games/modes.ts";
import { GAME_IDS, type GameId, isGameId } from "../../games/registry.ts";
import type { Party } from "../../shared/party.ts";
import { DIFFICULTIES, type RoundRequest } from "../../shared/round.ts";
import { seatsOf } from "../../shared/seating.ts";
import { loadDefinition } from "../../worker/load-game.ts";
import { valueOrThrow } from "../cli-error.ts";
import { type FlagReader, readFlags } from "../flag-reader.ts";
import { commandsOf } from "../game-commands.ts";
import { printLine } from "../output.ts";
import { rerun } from "../replay/rerun.ts";
import { checkReplayOutput, writeReplay } from "../replay-output.ts";
import { printJson, printSummary } from "../summary.ts";
import { cliText } from "../text.ts";
import { loadLevel } from "./levels.ts";
import { playToEnd } from "./play-to-end.ts";
import { readParty } from "./read-party.ts";

const DEFAULT_DIFFICULTY = "normal";

type Choice = Pick<RoundRequest, "level" | "mode" | "difficulty" | "options">;

interface Flags {
  level?: string;
  mode?: string;
  players?: string;
  strengths?: string;
  seed?: string;
  difficulty?: string;
  upgrades?: string;
  out?: string;
  json?: boolean;
}

export function addDemo(program: Command): void {
  const text = cliText.demo;
  program
    .command("demo")
    .description(text.description)
    .argument("<game>", text.game(GAME_IDS))
    .option("--level <number>", text.level)
    .option("--mode <name>", text.mode)
    .option("--players <number>", text.players)
    .option("--strengths <list>", text.strengths)
    .option("--seed <number>", text.seed)
    .option("--difficulty <name>", text.difficulty(DIFFICULTIES, DEFAULT_DIFFICULTY))
    .option("--upgrades <ranks>", text.upgrades)
    .option("--out <file>", text.out)
    .option("--json", cliText.json)
    .action(demo);
}

async function demo(name: string, flags: Flags): Promise<void> {
  const modes = isGameId(name) ? modesForPeople(name).filter((mode) => mode !== "usual") : [];
  const isSingle = isGameId(name) && !hasLevels(name, flags.mode);
  const { id, party, seed, options, ...asked } = readFlags((read) => ({
    id: read.choice("game", name, GAME_IDS),
    level: read.integer("--level", flags.level ?? (isSingle ? "1" : undefined)),
    mode: flags.mode === undefined ? undefined : read.choice("--mode", flags.mode, modes),
    party: readParty(read, modeOf(name, flags.mode), flags),
    seed: read.seed(flags.seed),
    difficulty: read.choice("--difficulty", flags.difficulty ?? DEFAULT_DIFFICULTY, DIFFICULTIES),
    options: readUpgrades(read, name, flags.upgrades),
  }));
  if (flags.out !== undefined) await checkReplayOutput(flags.out);
  const choice = resolveChoice(
    id,
    { ...asked, ...(isSingle && { level: 1 }), players: party.length },
    seed,
    Date.now(),
  );
  const replay = await (commandsOf(id)?.playDemo?.(choice, party, seed) ??
    playByAutopilot(id, { ...choice, options }, party, seed));
  if (flags.out !== undefined) await writeReplay(flags.out, replay);

  const standings = valueOrThrow(id, await rerun(replay));
  if (flags.json) return printJson(replay, { standings, requestedLevel: asked.level });
  if (!isSingle && choice.level !== asked.level) {
    printLine(cliText.demo.otherLevel(asked.level, choice.level));
  }
  printSummary(replay, standings);
  if (flags.out !== undefined) printLine(cliText.demo.saved(flags.out));
}

function readUpgrades(read: FlagReader, game: string, given?: string) {
  if (given === undefined || !isGameId(game)) return undefined;
  const options = commandsOf(game)?.readUpgrades?.(read, given);
  if (!options) read.faults.push({ subject: "--upgrades", cause: cliText.demo.noUpgrades });
  return options;
}

async function playByAutopilot(id: GameId, choice: Choice, party: Party, seed: number) {
  const game = await loadDefinition(id, choice.mode);
  const setup = game.prepare({
    ...choice,
    players: party.length,
    map: loadLevel(id, game, choice),
  });
  return playToEnd(game, { game: id, setup, seed, seats: seatsOf(party), practice: false });
}
