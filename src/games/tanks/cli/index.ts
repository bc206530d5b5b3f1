import type { GameCommands } from "../../../cli/game-commands.ts";
import { addMap } from "./command.ts";

export default { addCommands: addMap } satisfies GameCommands;
