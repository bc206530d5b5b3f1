import { describe, expect, test } from "vitest";
import { cellsHolding, Ground, isRoad } from "../../../../src/games/towers/model/ground.ts";
import { decorOf } from "../../../../src/games/towers/view/decors.ts";
import { Layout } from "../../../../src/games/towers/view/layout.ts";
import { scatterOrnaments } from "../../../../src/games/towers/view/ornaments.ts";
import { borderSites, landmarkSite, postSites } from "../../../../src/games/towers/view/sites.ts";
import { builtIn, LEVELS } from "../rules/built-in.ts";

const maps = LEVELS.map((level) => builtIn(level).map);

/** The ground a quarter of a cell away, on each diagonal. */
const groundAbout = (layout, { x, y }) =>
  [-0.25, 0.25].flatMap((down) =>
    [-0.25, 0.25].map((right) => layout.groundAt(Math.floor(x + right), Math.floor(y + down))),
  );

test("no two built-in maps have the same decor", () => {
  expect(new Set(maps.map((map) => decorOf(map).name)).size).toBe(maps.length);
});

test("a land with one decor keeps it, whichever a map asks for", () => {
  expect(decorOf({ land: "orchard", decor: 3 }).name).toBe("orchard");
});

test("every obstacle is drawn as one, and nothing else is", () => {
  for (const map of maps) {
    const drawn = scatterOrnaments(map).filter(({ sprite }) => sprite === `${map.land}-obstacle`);
    expect(drawn.map(({ cell }) => cell)).toEqual(cellsHolding(map, Ground.obstacle));
  }
});

test("a map without water has no landmark", () => {
  expect(
    landmarkSite(new Layout({ width: 3, height: 2, ground: ["S#E", "..."] }, false)),
  ).toBeUndefined();
});

describe.each([false, true])("with the map turned: %s", (isTurned) => {
  const layouts = maps.map((map) => new Layout(map, isTurned));
  const groundAt = (sitesOf) =>
    layouts.flatMap((layout) => sitesOf(layout).map((site) => groundAbout(layout, site)));

  test("a landmark stands wholly in water", () => {
    expect(new Set(groundAt((layout) => [landmarkSite(layout)]).flat())).toEqual(
      new Set([Ground.water]),
    );
  });

  test("trees on the edge overhang only free ground", () => {
    expect(new Set(groundAt(borderSites).flat())).toEqual(new Set([Ground.free]));
  });

  test("posts stand beside plain road, clear of buildings, barriers and crossings", () => {
    const beside = groundAt(postSites).map((cells) => cells.filter(isRoad).join(""));
    expect(new Set(beside)).toEqual(new Set(["#", "##"]));
  });
});
