import { isContestMode } from "../../../src/games/tanks/model/contest/modes.ts";
import { readArena } from "../../../src/games/tanks/model/contest/read-arena.ts";
import { readTankMap } from "../../../src/games/tanks/model/map/read-map.ts";

export default function readMap(text: string, mode?: string) {
  return isContestMode(mode) ? readArena(text, mode) : readTankMap(text);
}
