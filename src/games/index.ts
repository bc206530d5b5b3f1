/** One line for each game. Every host finds the rest of it in the folder of that name. */

export { arenaInfo as arena } from "./arena/info.ts";
export { muncherInfo as muncher } from "./muncher/info.ts";
export { tanksInfo as tanks } from "./tanks/info.ts";
export { towersInfo as towers } from "./towers/info.ts";
export { woodsInfo as woods } from "./woods/info.ts";
