import type { GameCommands } from "../../../cli/game-commands.ts";
import { addBattle } from "./battle/command.ts";
import { addLeague } from "./league/command.ts";
import { playLesson } from "./lesson.ts";

export default {
  addCommands(program) {
    addBattle(program);
    addLeague(program);
  },
  playDemo: ({ level, difficulty }, seed) => playLesson(level, seed, difficulty),
} satisfies GameCommands;
