/** How each map is dressed. Its colours and ornaments are the sprites that bear its decor's name. */

import type { Land } from "../model/kinds.ts";
import type { TowerLevel } from "../model/level.ts";
import type { Sprite } from "./art.ts";
import { WEATHER, type Weather } from "./weather.ts";

type Named<Name> = Name extends `${infer Decor}-tuft` ? Decor : never;

export interface Decor {
  name: Named<Sprite>;
  /** Opacities of the wash: on every cell, added on every other cell, and in loose patches. */
  washes: readonly [all: number, checker: number, patch: number];
  /** The opacity of the light that colours the ground, but not what stands on it. */
  light?: number;
  weather: readonly Weather[];
  paving?: Sprite;
  /** What is laid along the road, and its opacity. */
  lanes?: readonly [Sprite, number];
  /** What is washed over water far from the shore, and its opacity. */
  depths?: readonly [Sprite, number];
  /** What lies on frozen water does not bob. */
  isFrozen?: boolean;
  /** What lines the map's edges. */
  border?: readonly Sprite[];
  /** What stands beside the road. */
  post?: Sprite;
  /** What stands in the widest water. */
  landmark?: Sprite;
  /** Which of these light the ground about them. */
  glowing?: readonly ("post" | "landmark" | "water")[];
}

const { petals, leaves, flurry, cinders, gulls, rain, snowfall, blizzard } = WEATHER;
const { fireflies, blueWisps, pinkWisps, mist, steam } = WEATHER;

const COAST = {
  lanes: ["planks", 0.35],
  depths: ["sea-depths", 0.4],
  post: "mooring",
  weather: [gulls],
} as const;

const SNOW = {
  lanes: ["ruts", 0.4],
  depths: ["sea-depths", 0.22],
  isFrozen: true,
  border: ["pine"],
  post: "street-lamp",
  glowing: ["post"],
  weather: [snowfall],
} as const;

const MARSH = {
  washes: [0.3, 0.14, 0.12],
  lanes: ["flagstones", 0.35],
  depths: ["bog-depths", 0.3],
  border: ["willow"],
  post: "lantern",
  glowing: ["post", "landmark"],
} as const;

const FOUNDRY = {
  washes: [0.2, 0.12, 0.15],
  lanes: ["rails", 0.45],
  depths: ["metal-depths", 0.6],
  border: ["brass-gear", "iron-gear"],
  post: "signal-lamp",
  glowing: ["water"],
  weather: [cinders, steam],
} as const;

const DECORS: Record<Land, readonly [Decor, ...Decor[]]> = {
  pasture: [{ name: "pasture", washes: [0.02, 0.13, 0.09], weather: [petals] }],
  orchard: [{ name: "orchard", washes: [0.2, 0.1, 0.12], weather: [leaves] }],
  pass: [{ name: "pass", washes: [0.04, 0.16, 0.12], weather: [flurry] }],
  waste: [{ name: "waste", washes: [0.5, 0.22, 0.18], weather: [cinders] }],
  coast: [
    {
      ...COAST,
      name: "dunes",
      washes: [0.3, 0.25, 0.25],
      border: ["palm"],
      landmark: "lighthouse",
    },
    { ...COAST, name: "shoals", washes: [0.45, 0.2, 0.3], light: 0.06, landmark: "wreck" },
    {
      ...COAST,
      name: "tideline",
      washes: [0.1, 0.15, 0.13],
      light: 0.18,
      border: ["palm"],
      landmark: "whale",
      weather: [gulls, rain],
    },
    {
      ...COAST,
      name: "harbour",
      washes: [0.15, 0.2, 0.2],
      light: 0.1,
      border: ["palm"],
      landmark: "cheese-ship",
    },
  ],
  snow: [
    { ...SNOW, name: "village", washes: [0.15, 0.08, 0.3], light: 0.26, landmark: "cabin" },
    {
      ...SNOW,
      name: "lakeside",
      washes: [0.1, 0.06, 0.3],
      light: 0.27,
      landmark: "igloo",
      weather: [flurry],
    },
    { ...SNOW, name: "grotto", washes: [0.2, 0.06, 0.2], light: 0.3, landmark: "walrus" },
    {
      ...SNOW,
      name: "summit",
      washes: [0.22, 0.08, 0.25],
      light: 0.3,
      landmark: "polar-bear",
      weather: [blizzard],
    },
  ],
  marsh: [
    { ...MARSH, name: "fen", light: 0.42, landmark: "stilt-hut", weather: [fireflies] },
    { ...MARSH, name: "camp", light: 0.4, landmark: "wagon", weather: [fireflies] },
    { ...MARSH, name: "hollow", light: 0.46, landmark: "dead-tree", weather: [mist, blueWisps] },
    { ...MARSH, name: "coven", light: 0.4, landmark: "cauldron", weather: [mist, pinkWisps] },
  ],
  foundry: [
    { ...FOUNDRY, name: "works", paving: "riveted-floor", landmark: "crucible" },
    { ...FOUNDRY, name: "slag", paving: "brick-floor", landmark: "chimney" },
    { ...FOUNDRY, name: "yard", paving: "tread-floor", landmark: "hammer" },
    { ...FOUNDRY, name: "clock", paving: "inlaid-floor", landmark: "bell" },
  ],
};

export function decorOf({ land, decor = 1 }: TowerLevel): Decor {
  return DECORS[land][decor - 1] ?? DECORS[land][0];
}
