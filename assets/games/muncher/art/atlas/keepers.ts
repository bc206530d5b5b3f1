/**
 * The four keepers. A frightened one scuttles under a flowerpot, and lifts it as its courage comes
 * back. One that Pip has caught goes home covered in soot.
 */

import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { flipHorizontally, outline, recolour } from "../../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";
import {
  assemble,
  beat,
  bounce,
  feet,
  forEachSeat,
  type Limb,
  STRIDE,
  VIEWS,
  type Viewpoint,
} from "./puppet.ts";

const { frame } = openSheet(new URL("keepers.txt", import.meta.url));

type Gait = (view: Viewpoint, step: number) => Limb[];

const bodyOf = (kind: string, view: Viewpoint) => frame(kind, VIEWS.indexOf(view));
const footOf = (key: string) => recolour(frame("foot"), "w", key);

function trot(kind: string, foot: Bitmap, spread: number): Gait {
  return (view, step) => {
    const lift = bounce(step);
    const body: Limb = [bodyOf(kind, view), view === "side" ? 2 : 0, 1 + lift];
    const tail = frame(`${kind}-tail`, step >> 1);
    const legs = feet(foot, view, step, spread);
    if (view === "up") return [...legs, body, [tail, beat([-2, 0, 1], step >> 1), lift]];
    return [[tail, -3 - spread - (view === "side" ? 1 : 0), 2 + lift], body, ...legs];
  };
}

const fly: Gait = (view, step) => {
  const wing = frame("wing", beat([0, 0, 1, 2, 2, 1], step));
  const up = 2 + beat([0, 0, 1, 2, 2, 1], step);
  const body: Limb = [bodyOf("owl", view), 0, up];
  const talons = [-3, 2].map((right): Limb => [footOf("y"), right, up - 1]);
  if (view === "side") return [...talons, body, [wing, -6, up + 2]];
  return [[wing, -9, up + 2], [flipHorizontally(wing), 8, up + 2], ...talons, body];
};

const hop: Gait = (view, step) => {
  const up = beat([0, 0, 2, 3, 2, 1], step);
  const places = view === "side" ? [-4 - up, 2 + (up >> 1)] : [-6, 5];
  const legs = places.map((right): Limb => [footOf("E"), right, Math.max(up - 1, 0)]);
  return [[bodyOf("toad", view), 0, up + 1], ...legs];
};

const KEEPERS = {
  fox: { gait: trot("fox", footOf("b"), 3), foot: "R", behind: frame("fox-tail", 1) },
  owl: { gait: fly, foot: "y", behind: frame("wing", 0) },
  weasel: { gait: trot("weasel", footOf("Q"), 2), foot: "w", behind: frame("weasel-tail", 0) },
  toad: { gait: hop, foot: "e", behind: undefined },
};

/** In a hunt, each player steers a fox in their own colour, with a flowerpot to match. */
const FOX_COATS = { from: "oRreGg", to: ["YyoRrm", "iCcRrm", "QqPsdn", "EeGRrm"] };
const POT_COATS = { from: "QoBRr", to: ["yoByo", "CcvCc", "qPpqP", "eGgeG"] };

/** Sooty, but for its eyes. */
const singe = (bitmap: Bitmap) =>
  recolour(bitmap, "oRrmuqPpQEeGgAalwYyBb", "sddnnsdnssddnsdstwsdn");

export function keeperSprites(): Sprites {
  const sprites: Sprites = {};
  for (const [kind, { gait, foot, behind }] of Object.entries(KEEPERS)) {
    for (const view of VIEWS) {
      const run = sequence(STRIDE, (step) => assemble(gait(view, step)));
      sprites[`${kind}-run-${view}`] = run;
      sprites[`${kind}-singed-${view}`] = run.map(singe);
    }
    sprites[`${kind}-hiding`] = sequence(STRIDE * 2, (step) =>
      assemble([
        ...(behind ? [[behind, -8, 2 + bounce(step)] as const] : []),
        ...feet(footOf(foot), "down", step, 4),
        [frame("pot", Math.floor(step / STRIDE)), beat([0, 1, 0, -1], step), 2 + bounce(step)],
      ]),
    );
  }
  for (const pose of [...VIEWS.map((view) => `run-${view}`), "hiding"]) {
    const coats = pose === "hiding" ? POT_COATS : FOX_COATS;
    // The white edge keeps the green fox from blending into the hedges.
    const edged = (sprites[`fox-${pose}`] ?? []).map((each) => outline(each, colour("white")));
    Object.assign(sprites, forEachSeat(`fox-${pose}`, edged, coats));
  }
  sprites.pot = [assemble([[recolour(frame("pot"), "w", "k"), 0, 0]])];
  return sprites;
}
