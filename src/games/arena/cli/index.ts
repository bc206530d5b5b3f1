import type { GameCommands } from "../../../cli/game-commands.ts";
import { DRIVE } from "../info.ts";
import { addBattle } from "./battle/command.ts";
import { driveAgainstBot } from "./drive.ts";
import { addLeague } from "./league/command.ts";
import { playLesson } from "./lesson.ts";

export default {
  addCommands(program) {
    addBattle(program);
    addLeague(program);
  },
  playDemo({ level, mode, difficulty }, party, seed) {
    if (mode !== DRIVE) return playLesson(level, seed, difficulty);
    return party.length === 1 ? driveAgainstBot(party, seed, difficulty) : undefined;
  },
} satisfies GameCommands;
