/**
 * Every tank in every facing. Up and down are drawn; left and right are their transposes, which
 * keeps the light in the top left.
 */

import { type Bitmap, getPixel } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import {
  mapPixels,
  outline,
  recolour,
  rotate,
  silhouette,
  transpose,
} from "../../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";
import { SEAT_TONES } from "./seat-colours.ts";

const players = openSheet(new URL("players.txt", import.meta.url));
const enemies = openSheet(new URL("enemies.txt", import.meta.url));

/** A tank facing up, then down. */
type Body = Bitmap[];

/** Makes a sprite's frames from one facing. `forward` is -1 for up and 1 for down. */
type Finish = (facing: Bitmap, forward: number) => Bitmap[];

const TREAD_LINKS = "tsns";

/** Enemies are drawn in these four tones, from light to dark, and each kind is then repainted. */
const HULL = "QqPp";
const LIVERIES = { basic: "QqqP", fast: "wwlt", power: "QRrm", armoured: "qPpn" };

/** The basic tank's among three or four players, since the third is pink too. */
const GREY = "ltts";

/** The armoured tank's white, silver and steel after each hit: its plates heat up, then burn. */
const WORN_PLATES = ["QQq", "oRr", "Rrm"];
const BARREL_COLUMNS = [5, 6, 7, 8];

function facings(name: string, body: Body, finish: Finish): Sprites {
  const [up = [], down = []] = body.map((facing, index) => finish(facing, index === 0 ? -1 : 1));
  return {
    [`${name}-up`]: up,
    [`${name}-right`]: down.map(transpose),
    [`${name}-down`]: down,
    [`${name}-left`]: up.map(transpose),
  };
}

const rolling: Finish = (facing, forward) =>
  sequence(TREAD_LINKS.length, (phase) => {
    const link = (y: number) => TREAD_LINKS.at((y - forward * phase) % TREAD_LINKS.length) ?? "s";
    return outline(
      mapPixels(facing, (pixel, _x, y) => (pixel === colour("stone") ? colour(link(y)) : pixel)),
    );
  });

/** Keeps its outline, or it would vanish on snow. */
const flashing: Finish = (facing) => [outline(silhouette(facing, colour("white")))];

const frozen: Finish = (facing) => {
  const iced = recolour(facing, "kpPqQstlRreG", "stlwwiiwPPii");
  const glazed = mapPixels(iced, (pixel, x, y) =>
    [7, 8, 17].includes(x + y) ? colour(x + y === 8 ? "frost" : "white") : pixel,
  );
  return [outline(glazed, colour("navy"))];
};

function repaint(body: Body, from: string, to: string): Body {
  return body.map((facing) => recolour(facing, from, to));
}

function playerSprites(tier: string): Sprites {
  const gold = players.frames(tier);
  const seats = SEAT_TONES.map((tones, seat) =>
    facings(`p${seat + 1}-${tier}`, repaint(gold, SEAT_TONES[0], tones), rolling),
  );
  return Object.assign({}, ...seats, facings(`${tier}-flash`, gold, flashing));
}

function enemySprites([kind, livery]: [string, string]): Sprites {
  const body = enemies.frames(kind);
  return {
    ...facings(kind, repaint(body, `${HULL}eG`, `${livery}Rr`), rolling),
    ...facings(`${kind}-carrier`, repaint(body, HULL, "wEeG"), rolling),
    ...facings(`${kind}-frozen`, body, frozen),
    ...facings(`${kind}-flash`, body, flashing),
  };
}

/** The barrel keeps its colour, so that the facing still reads through the damage. */
function wornSprites(plates: string, index: number): Sprites {
  const body = repaint(enemies.frames("armoured"), HULL, LIVERIES.armoured).map((facing, side) => {
    const heated = recolour(facing, "wlt", plates);
    const damage = rotate(enemies.frame("damage", index), side * 2);
    return mapPixels(facing, (pixel, x, y) =>
      BARREL_COLUMNS.includes(x) ? pixel : getPixel(damage, x, y) || getPixel(heated, x, y),
    );
  });
  return facings(`armoured-worn${index + 1}`, body, rolling);
}

/** Such as "tier2 left", whatever its colours. */
function shapeOf(name: string): string {
  return name.match(/tier\d|basic|fast|power|armoured|up$|right$|down$|left$/g)?.join(" ") ?? name;
}

/** Ink on the seat's colour, as in the HUD: the seat's own shape would not show on its hull. */
export function seatBadges(): Sprites {
  const badges = SEAT_TONES.map((tones, seat) =>
    outline(players.frame("badge", seat), colour(tones.charAt(1)), "square"),
  );
  return { "seat-badge": badges };
}

export function tankSprites(): Sprites {
  const sprites: Sprites = Object.assign(
    {},
    ...["tier1", "tier2", "tier3", "tier4"].map(playerSprites),
    ...Object.entries(LIVERIES).map(enemySprites),
    facings("basic-grey", repaint(enemies.frames("basic"), `${HULL}eG`, `${GREY}Rr`), rolling),
    ...WORN_PLATES.map(wornSprites),
  );
  // With like shapes side by side, the atlas is a kilobyte smaller.
  return Object.fromEntries(
    Object.entries(sprites).sort(([first], [second]) =>
      shapeOf(first).localeCompare(shapeOf(second)),
    ),
  );
}
