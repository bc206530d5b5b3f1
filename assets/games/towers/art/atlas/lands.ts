/** The road and water of each land. Colours are palette keys. */

import type { Land as LandName } from "../../../../../src/games/towers/model/kinds.ts";
import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import { coast, fields, marsh, painted, snow } from "./land-sheets.ts";

export interface Land {
  /** Its surface, light grit, dark grit and shaded edge. */
  road: string;
  /** A road that was built has clean edges and no grit. */
  roadEdge: Edge;
  /** Its depths, shallows, foam, lit bank, shaded bank and rim. */
  water: string;
  shore: Edge;
  /** Ice has no swell. */
  isFrozen?: boolean;
  ripple: Bitmap[];
  floats: Bitmap[];
}

export type Edge = "worn" | "built";

const ripple = fields.frames("ripple");

export const LANDS: Record<LandName, Land> = {
  pasture: {
    road: "AwaB",
    roadEdge: "worn",
    water: "CiwBbG",
    shore: "worn",
    ripple,
    floats: fields.frames("lily"),
  },
  orchard: {
    road: "AwBb",
    roadEdge: "worn",
    water: "cCibuB",
    shore: "worn",
    ripple: painted(ripple, "iw", "Ci"),
    floats: painted(fields.frames("lily"), "EeGqQw", "yoRyYY"),
  },
  pass: {
    road: "lwts",
    roadEdge: "worn",
    water: "cCitsl",
    shore: "worn",
    ripple: painted(ripple, "iw", "Ci"),
    floats: fields.frames("floe"),
  },
  waste: {
    road: "aABb",
    roadEdge: "worn",
    water: "oRYnkm",
    shore: "worn",
    ripple: fields.frames("bubble"),
    floats: fields.frames("crust"),
  },
  coast: {
    road: "Babu",
    roadEdge: "built",
    water: "CiwAaA",
    shore: "worn",
    ripple,
    floats: coast.frames("boat"),
  },
  snow: {
    road: "BAbw",
    roadEdge: "worn",
    water: "iwwtcc",
    shore: "worn",
    isFrozen: true,
    ripple: snow.frames("glint"),
    floats: snow.frames("crack"),
  },
  marsh: {
    road: "lltd",
    roadEdge: "worn",
    water: "vvcukf",
    shore: "worn",
    ripple: marsh.frames("bog-ripple"),
    floats: marsh.frames("lily"),
  },
  foundry: {
    road: "tlnk",
    roadEdge: "built",
    water: "Roymuk",
    shore: "built",
    ripple: painted(fields.frames("bubble"), "RyYo", "royR"),
    floats: painted(fields.frames("crust"), "sdnm", "rmmo"),
  },
};
