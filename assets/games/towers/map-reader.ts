export { readTowerMap as default } from "../../../src/games/towers/model/map/read-map.ts";
