export { readMuncherMap as default } from "../../../src/games/muncher/model/read-map.ts";
