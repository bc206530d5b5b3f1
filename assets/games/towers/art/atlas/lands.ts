/** The colours and ornaments of the lands. Colours are palette keys. */

import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import { recolour } from "../../../../../tools/art/transforms.ts";
import { openSheet } from "../../../../art/atlases/sheet.ts";

const { frames } = openSheet(new URL("scenery.txt", import.meta.url));

export interface Land {
  /** The ground, and the colour that is washed thinly over it to tell its cells apart. */
  ground: string;
  /** Its surface, light grit, dark grit and shaded edge. */
  road: string;
  /** Its depths, shallows, foam, lit bank, shaded bank and rim. */
  water: string;
  tufts: Bitmap[];
  /** Bushes and stones, which cast a shadow. */
  props: Bitmap[];
  flowers: Bitmap[];
  ripple: Bitmap[];
  floats: Bitmap[];
  /** What the wind carries. */
  motes: Bitmap[];
}

const painted = (name: string, from: string, to: string) =>
  frames(name).map((frame) => recolour(frame, from, to));

export const LANDS: Record<string, Land> = {
  pasture: {
    ground: "eG",
    road: "AwaB",
    water: "CiwBbG",
    tufts: frames("tuft"),
    props: [
      ...painted("bush", "EeGg", "EGgf"),
      ...painted("bush", "EeGgq", "eGgfq"),
      ...frames("stone"),
    ],
    flowers: frames("flower"),
    ripple: frames("ripple"),
    floats: frames("lily"),
    motes: frames("petal"),
  },
  orchard: {
    ground: "yG",
    road: "AwBb",
    water: "cCibuB",
    tufts: painted("tuft", "EG", "Yh"),
    props: [
      ...painted("bush", "EeGgq", "oRrmY"),
      ...painted("bush", "EeGgq", "eGgfR"),
      ...frames("pumpkin"),
      ...frames("stone").slice(0, 1),
    ],
    flowers: frames("fallen-leaves"),
    ripple: painted("ripple", "iw", "Ci"),
    floats: painted("lily", "EeGqQw", "yoRyYY"),
    motes: frames("leaf"),
  },
  pass: {
    ground: "wi",
    road: "lwts",
    water: "cCitsl",
    tufts: frames("drift"),
    props: [...frames("fir"), ...frames("fir"), ...painted("stone", "lts", "tsd")],
    flowers: painted("tuft", "EG", "Rt"),
    ripple: painted("ripple", "iw", "Ci"),
    floats: frames("floe"),
    motes: frames("snowflake"),
  },
  waste: {
    ground: "su",
    road: "aABb",
    water: "oRYnkm",
    tufts: painted("tuft", "EG", "sn"),
    props: [...frames("dead-wood"), ...painted("stone", "wlts", "ltsn")],
    flowers: frames("ember"),
    ripple: frames("bubble"),
    floats: frames("crust"),
    motes: frames("cinder"),
  },
  coast: {
    ground: "Aw",
    road: "BabB",
    water: "CiwaBa",
    tufts: frames("sand-ripple"),
    props: frames("beach"),
    flowers: frames("shell"),
    ripple: frames("ripple"),
    floats: frames("boat"),
    motes: frames("gull"),
  },
  snow: {
    ground: "lc",
    road: "wilt",
    water: "vcCiCw",
    tufts: painted("drift", "wli", "lcw"),
    props: frames("snow-fir"),
    flowers: frames("tracks"),
    ripple: painted("ripple", "iw", "ce"),
    floats: frames("floe"),
    motes: frames("snowflake"),
  },
  marsh: {
    ground: "Gv",
    road: "tlsd",
    water: "knpukf",
    tufts: painted("tuft", "EG", "Gf"),
    props: frames("reeds"),
    flowers: painted("flower", "wYqoG", "iwPqf"),
    ripple: painted("ripple", "iw", "ds"),
    floats: painted("lily", "EeG", "Ggf"),
    motes: frames("wisp"),
  },
  foundry: {
    ground: "td",
    road: "dsyo",
    water: "yoRdnk",
    tufts: frames("floor-marks").slice(1, 2),
    props: frames("fittings"),
    flowers: frames("floor-marks"),
    ripple: painted("bubble", "RyYo", "oYwy"),
    floats: painted("crust", "sdnm", "oRrR"),
    motes: frames("cinder"),
  },
};
