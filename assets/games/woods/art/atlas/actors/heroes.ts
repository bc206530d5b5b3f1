/** By seat: Wren, her little brother Pip, and their friends Posy and Ash. */

import type { Sprites } from "../../../../../../tools/art/grids.ts";
import { outline, recolour, rotate } from "../../../../../../tools/art/transforms.ts";
import { sequence } from "../../../../../art/atlases/sheet.ts";
import { standing } from "./frames.ts";
import { ANIMATIONS, LIMP } from "./hero-poses.ts";
import { type Child, drawHero, heroParts } from "./hero-rig.ts";

const WREN: Child = {
  name: "wren",
  shorter: 0,
  cut: "long",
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
  cut: "short",
  coat: "iCc",
  scarf: "EeG",
  scarfLength: 5,
  legs: ["steel", "stone"],
  boots: ["yo", "oB"],
  bobble: true,
};

const POSY: Child = {
  name: "posy",
  shorter: 0,
  cut: "long",
  coat: "QqP",
  scarf: "wwl",
  scarfLength: 4,
  legs: ["white", "silver"],
  boots: ["Pp", "pp"],
  bobble: false,
};

const ASH: Child = {
  name: "ash",
  shorter: 1,
  cut: "short",
  coat: "EeG",
  scarf: "Yyo",
  scarfLength: 6,
  legs: ["sand", "tan"],
  boots: ["Bb", "bu"],
  bobble: false,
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
  return Object.assign(
    {},
    ...[WREN, PIP, POSY, ASH].map((child, seat) => childSprites(`p${seat + 1}`, child)),
  );
}
