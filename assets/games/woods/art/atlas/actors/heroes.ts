/** Wren, the first player, and her little brother Pip, the second. */

import type { Sprites } from "../../../../../../tools/art/grids.ts";
import { outline, recolour, rotate } from "../../../../../../tools/art/transforms.ts";
import { sequence } from "../../../../../art/atlases/sheet.ts";
import { standing } from "./frames.ts";
import { ANIMATIONS, LIMP } from "./hero-poses.ts";
import { type Child, drawHero, heroParts } from "./hero-rig.ts";

const WREN: Child = {
  name: "wren",
  shorter: 0,
  coat: "Yyo",
  scarf: "oRr",
  scarfLength: 8,
  legs: ["blush", "clay"],
  boots: ["Rr", "rr"],
  bobble: false,
};

const PIP: Child = {
  name: "pip",
  shorter: 1,
  coat: "iCc",
  scarf: "EeG",
  scarfLength: 5,
  legs: ["steel", "stone"],
  boots: ["yo", "oB"],
  bobble: true,
};

function childSprites(player: string, child: Child): Sprites {
  const animations: Sprites = {
    ...Object.fromEntries(
      Object.entries(ANIMATIONS).map(([name, poses]) => [
        name,
        poses.map((pose) => drawHero(child, pose)),
      ]),
    ),
    slide: heroParts.frames(`${child.name}-slide`).map((frame) => standing(24, 24, frame)),
    tumble: sequence(4, (turns) => rotate(drawHero(child, LIMP), 4 - turns)),
    wisp: heroParts.frames("wisp").map((wisp) => outline(recolour(wisp, "Yyo", child.coat))),
    face: [outline(heroParts.frame(`${child.name}-portrait`))],
  };
  return Object.fromEntries(
    Object.entries(animations).map(([name, frames]) => [`${player}-${name}`, frames]),
  );
}

export function heroSprites(): Sprites {
  return { ...childSprites("p1", WREN), ...childSprites("p2", PIP) };
}
