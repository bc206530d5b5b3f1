/** Imported one by one, because glob imports work only in Vite. */

import type { WoodsSetup } from "../../model/setup.ts";
import level1 from "../routes/01.json" with { type: "json" };
import level2 from "../routes/02.json" with { type: "json" };
import level3 from "../routes/03.json" with { type: "json" };
import level4 from "../routes/04.json" with { type: "json" };
import level5 from "../routes/05.json" with { type: "json" };
import level6 from "../routes/06.json" with { type: "json" };
import level7 from "../routes/07.json" with { type: "json" };
import level8 from "../routes/08.json" with { type: "json" };
import level9 from "../routes/09.json" with { type: "json" };
import level10 from "../routes/10.json" with { type: "json" };
import level11 from "../routes/11.json" with { type: "json" };
import level12 from "../routes/12.json" with { type: "json" };
import { fingerprintOf, type Inputs, inputsOf, type Route } from "./route.ts";

export const ROUTES: readonly Route[] = [
  level1,
  level2,
  level3,
  level4,
  level5,
  level6,
  level7,
  level8,
  level9,
  level10,
  level11,
  level12,
];

/** Empty for a level that is not built in. */
export function routeFor({ map }: WoodsSetup): Inputs {
  const fingerprint = fingerprintOf(map);
  return inputsOf(ROUTES.find(({ level }) => level === fingerprint)?.runs ?? []);
}
