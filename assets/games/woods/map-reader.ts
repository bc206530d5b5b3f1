export { readWoodsMap as default } from "../../../src/games/woods/model/map/read-map.ts";
