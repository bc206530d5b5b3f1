/** The ground and ornaments of each decor. A land has one decor, or one for each map of its act. */

import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import type { Sheet } from "../../../../art/atlases/sheet.ts";
import { coast, fields, foundry, marsh, painted, snow } from "./land-sheets.ts";

export interface Decor {
  /** Palette keys: the ground, the wash that tells its cells apart, its patches, and the light. */
  colours: string;
  tufts: Bitmap[];
  /** Bushes and stones, which cast a shadow. */
  props: Bitmap[];
  flowers: Bitmap[];
}

const pick = (sheet: Sheet, names: string) => names.split(" ").flatMap(sheet.frames);

const [tuft, bush, stone] = [pick(fields, "tuft"), pick(fields, "bush"), pick(fields, "stone")];

const onSand = (colours: string, props: string, flowers: string): Decor => ({
  colours,
  tufts: pick(coast, "sand-ripple"),
  props: pick(coast, props),
  flowers: pick(coast, flowers),
});

const onSnow = (colours: string, props: string): Decor => ({
  colours,
  tufts: pick(snow, "drift"),
  props: pick(snow, props),
  flowers: pick(snow, "tracks"),
});

const onMoss = (colours: string, props: string): Decor => ({
  colours,
  tufts: painted(tuft, "EG", "Gf"),
  props: pick(marsh, props),
  flowers: [
    ...painted(pick(fields, "flower"), "wYqoG", "tiPCf").slice(0, 2),
    ...pick(marsh, "fern"),
  ],
});

const onFloor = (colours: string, props: string): Decor => ({
  colours,
  tufts: painted(pick(snow, "drift").slice(2), "wt", "sn"),
  props: pick(foundry, props),
  flowers: pick(foundry, "floor-marks"),
});

export const DECORS: Record<string, Decor> = {
  pasture: {
    colours: "eGGw",
    tufts: tuft,
    props: [...painted(bush, "EeGg", "EGgf"), ...painted(bush, "EeGgq", "eGgfq"), ...stone],
    flowers: pick(fields, "flower"),
  },
  orchard: {
    colours: "yGGw",
    tufts: painted(tuft, "EG", "Yh"),
    props: [
      ...painted(bush, "EeGgq", "oRrmY"),
      ...painted(bush, "EeGgq", "eGgfR"),
      ...pick(fields, "pumpkin"),
      ...stone.slice(0, 1),
    ],
    flowers: pick(fields, "fallen-leaves"),
  },
  pass: {
    colours: "wiiw",
    tufts: pick(fields, "drift"),
    props: [...pick(fields, "fir fir"), ...painted(stone, "lts", "tsd")],
    flowers: painted(tuft, "EG", "Rt"),
  },
  waste: {
    colours: "suuw",
    tufts: painted(tuft, "EG", "sn"),
    props: [...pick(fields, "dead-wood"), ...painted(stone, "wlts", "ltsn")],
    flowers: pick(fields, "ember"),
  },

  dunes: onSand("AYew", "marram marram parasol sandcastle", "shell crab"),
  shoals: onSand("wAAi", "driftwood anchor marram", "shell crab crab"),
  tideline: onSand("AwCc", "driftwood marram", "rock-pool kelp kelp shell"),
  harbour: onSand("AQwo", "cheese cheese barrel barrel anchor", "shell"),

  village: onSnow("wCwc", "fir snowman logs sledge"),
  lakeside: onSnow("wqwc", "fir penguin rocks"),
  grotto: onSnow("wPwc", "crystals crystals rocks"),
  summit: onSnow("wcwc", "rocks rocks flag fir"),

  fen: onMoss("Ggev", "reeds reeds frog glowcaps"),
  camp: onMoss("Ghau", "reeds cogs toadstools"),
  hollow: onMoss("GcCf", "gravestone glowcaps glowcaps reeds"),
  coven: onMoss("Ggfp", "pumpkin toadstools toadstools reeds"),

  works: onFloor("dcno", "toy-parts spanner gauge valve"),
  slag: onFloor("umko", "coals coals ingots"),
  yard: onFloor("dgno", "sleepers oil-can valve spanner"),
  clock: onFloor("npko", "cog key spring gauge"),
};
