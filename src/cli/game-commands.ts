/** What games add to the command line. One that adds nothing needs no cli folder. */

import type { Command } from "commander";
import type { GameId } from "../games/registry.ts";
import type { Replay } from "../shared/formats/replay.ts";
import type { Party } from "../shared/party.ts";
import type { BaseSetup } from "../shared/round.ts";
import type { FlagReader } from "./flag-reader.ts";

export interface GameCommands {
  addCommands?(program: Command): void;
  /** Turns the `demo` command's `--upgrades` into the game's options. */
  readUpgrades?(read: FlagReader, given: string): Record<string, string>;
  /** Plays the `demo` command's round, or gives undefined to leave it to the autopilot. */
  playDemo?(
    choice: Pick<BaseSetup, "level" | "mode" | "difficulty">,
    party: Party,
    seed: number,
  ): Promise<Replay> | undefined;
}

const COMMANDS = import.meta.glob<GameCommands>("../games/*/cli/index.ts", {
  eager: true,
  import: "default",
});

export function commandsOf(game: GameId): GameCommands | undefined {
  return COMMANDS[`../games/${game}/cli/index.ts`];
}
