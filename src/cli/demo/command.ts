/** `pocket-arcade demo`: the computer fills every seat and plays one round of any game. */

import type { Command } from "commander";
import { resolveChoice } from "../../games/levels.ts";
import { hasOneLevel, otherModes } from "../../games/modes.ts";
import { GAME_IDS, type GameId, isGameId } from "../../games/registry.ts";
import type { Replay } from "../../shared/formats/replay.ts";
import { type BaseSetup, DIFFICULTIES, MAX_PLAYERS } from "../../shared/round.ts";
import { cliText } from "../../shared/text/catalogue.ts";
import { loadDefinition } from "../../worker/load-game.ts";
import { readFlags } from "../flag-reader.ts";
import { commandsOf } from "../game-commands.ts";
import { printLine } from "../output.ts";
import { checkReplayOutput, writeReplay } from "../replay-output.ts";
import { printJson, printSummary } from "../summary.ts";
import { loadLevel } from "./levels.ts";
import { playToEnd } from "./play-to-end.ts";

const DEFAULT_DIFFICULTY = "normal";

type Choice = Pick<BaseSetup, "level" | "mode" | "players" | "difficulty">;

interface Flags {
  level?: string;
  mode?: string;
  players?: string;
  seed?: string;
  difficulty?: string;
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
    .option("--seed <number>", text.seed)
    .option("--difficulty <name>", text.difficulty(DIFFICULTIES, DEFAULT_DIFFICULTY))
    .option("--out <file>", text.out)
    .option("--json", cliText.json)
    .action(demo);
}

async function demo(name: string, flags: Flags): Promise<void> {
  const modes = isGameId(name) ? otherModes(name) : [];
  const isSingle = hasOneLevel(name, flags.mode);
  const { id, players, seed, ...asked } = readFlags((read) => ({
    id: read.choice("game", name, GAME_IDS),
    level: read.integer("--level", flags.level ?? (isSingle ? "1" : undefined)),
    mode: flags.mode === undefined ? undefined : read.choice("--mode", flags.mode, modes),
    players: read.between("--players", flags.players ?? "1", 1, MAX_PLAYERS),
    seed: read.seed(flags.seed),
    difficulty: read.choice("--difficulty", flags.difficulty ?? DEFAULT_DIFFICULTY, DIFFICULTIES),
  }));
  if (flags.out !== undefined) await checkReplayOutput(flags.out);
  const choice = resolveChoice(id, asked, seed, Date.now());
  const replay = await (commandsOf(id)?.playDemo?.(choice, seed) ??
    playByAutopilot(id, { ...choice, players }, seed));
  if (flags.out !== undefined) await writeReplay(flags.out, replay);

  if (flags.json) return printJson(replay, { requestedLevel: asked.level });
  if (!isSingle && choice.level !== asked.level) {
    printLine(cliText.demo.otherLevel(asked.level, choice.level));
  }
  printSummary(replay);
  if (flags.out !== undefined) printLine(cliText.demo.saved(flags.out));
}

async function playByAutopilot(id: GameId, choice: Choice, seed: number): Promise<Replay> {
  const game = await loadDefinition(id);
  const setup = game.prepare({ ...choice, map: loadLevel(id, game, choice) });
  const seats = Array.from({ length: choice.players }, () => ({ name: "", computer: true }));
  return playToEnd(game, { game: id, setup, seed, seats, practice: false });
}
