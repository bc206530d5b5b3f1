/** Everything that hurts, and the way past each. */

import { describe, expect, test } from "vitest";
import { TILE } from "../../../../src/games/woods/model/level.ts";
import { FULL, SUBPIXELS } from "../../../../src/games/woods/model/snapshot.ts";
import { Tile } from "../../../../src/games/woods/model/terrain.ts";
import { range } from "../../../worker/rounds.ts";
import { FLAT, FLOOR, middleOf, monster, room } from "./room.ts";

describe("spikes", () => {
  const SPIKED = ["..H", "##########SS##################"];

  test("lie hidden until a hero comes near, and are fully out before the hero is on them", () => {
    const round = room(SPIKED).runTo(middleOf(5));
    expect(round.entities("spikes")).toEqual([]);
    round.until(() => round.entities("spikes")[0]?.progress === FULL, "right");
    expect(10 * TILE - round.hero.x).toBeGreaterThan(2 * TILE);
    expect(round.heard("spikes")[0]).toMatchObject({ x: middleOf(10), y: FLOOR });
  });

  test("hurt a hero who runs on, and can be jumped", () => {
    expect(room(SPIKED).finish("right").details.loss).toBe("spikes");
    const round = room(SPIKED).runTo(middleOf(8)).leap();
    expect(round.state.outcome).toBeNull();
    expect(round.hero.x).toBeGreaterThan(12 * TILE);
  });

  test("stay out while a hero is near, and sink after the hero has gone", () => {
    const round = room(SPIKED).runTo(middleOf(8)).play(200);
    expect(round.entities("spikes")).toHaveLength(2);
    expect(round.play(70, "left").entities("spikes")).toEqual([]);
  });
});

describe("a false floor", () => {
  const FALSE = ["..H", "######FFFF#F##########", "######FFFF#F##########"];
  const left = ({ state }) => state.terrain.cells.filter((tile) => tile === Tile.falseFloor).length;

  test("drops in one piece when stood on, and takes the hero with it", () => {
    const round = room(FALSE);
    expect(round.finish("right").details.loss).toBe("fell");
    expect(round.heard("crumble")).toHaveLength(8);
    expect(left(round)).toBe(2);
  });

  test("stays when it is jumped", () => {
    const round = room(FALSE).runTo(middleOf(5)).leap().play(1, "right");
    expect(round.hero.x).toBeGreaterThan(10 * TILE);
    expect(left(round)).toBe(10);
  });

  test("can still be jumped from by a quick hero", () => {
    const round = room(FALSE);
    round.until(() => round.heard("crumble").length, "right").leap();
    expect(round.hero.grounded).toBe(true);
  });
});

describe("thorns", () => {
  test("on the ground hurt, and can be jumped", () => {
    const THORNY = ["..H...^", "#".repeat(20)];
    expect(room(THORNY).finish("right").details.loss).toBe("thorns");
    expect(room(THORNY).runTo(middleOf(4)).leap().state.outcome).toBeNull();
  });

  test("spare a hero whose sprite only brushes them", () => {
    const round = room(["..H^", "#####"]);
    round.hero.x = 3 * TILE - 1;
    expect(round.play(5).state.outcome).toBeNull();
  });

  test("that hang hurt a hero who jumps into them", () => {
    const round = room(["..v", "", "..H", "#####"]);
    expect(round.play(30).state.outcome).toBeNull();
    expect(round.leap("jump").state.loss).toBe("thorns");
  });
});

describe.each(["beetle", "thornback", "bat"])("a %s", (kind) => {
  const monsters = [monster(kind, 10, { stretch: 40 })];

  test("patrols its stretch, facing the way it goes", () => {
    const round = room(FLAT, { monsters });
    const seen = range(4).map(() => round.play(30).entities("monster")[0]);
    expect(seen.map(({ x }) => x / SUBPIXELS - middleOf(10))).toEqual([20, 40, 20, 0]);
    expect([seen[0].facing, seen[2].facing]).toEqual([1, -1]);
  });

  test("hurts from the side and from above", () => {
    expect(room(FLAT, { monsters }).finish("right").details.loss).toBe("monster");
    const round = room(["..H", "", "", "", "#####"], { monsters: [monster(kind, 2)] });
    expect(round.finish().details.loss).toBe("monster");
  });

  test("can be jumped", () => {
    const round = room(FLAT, { monsters }).runTo(middleOf(9)).leap();
    expect(round.state.outcome).toBeNull();
    expect(round.hero.x).toBeGreaterThan(middleOf(13));
  });
});

describe("a hopper", () => {
  const hopper = () => room(FLAT, { monsters: [monster("hopper", 16)] });

  test("sits until a hero nearby jumps", () => {
    const round = hopper().leap("jump").runTo(middleOf(10)).play(100);
    expect(round.heard("hop")).toEqual([]);
    expect(round.play(20, "jump").entities("monster")[0].y / SUBPIXELS).toBeLessThan(FLOOR - 50);
  });

  test("meets a hero who tries to jump over it", () => {
    expect(hopper().runTo(middleOf(13)).leap().state.loss).toBe("monster");
  });

  test("is passed by making it jump and running beneath", () => {
    const round = hopper().runTo(middleOf(10)).play(1, "right jump").runTo(middleOf(20));
    expect(round.state.outcome).toBeNull();
  });
});

describe("a knife", () => {
  const thrown = (height) => room(FLAT, { chapter: 2, knives: [{ x: 500, y: FLOOR - height }] });

  test("is announced, flies at the hero, and meets a runner at its mark 1.5 s later", () => {
    const round = thrown(8);
    expect(round.finish().details.loss).toBe("knife");
    const [[warning], [hurt]] = [round.heard("knife"), round.heard("hurt")];
    expect(Math.abs(hurt.x - 500)).toBeLessThan(8);
    expect((hurt.tick - warning.tick) / 60).toBeCloseTo(1.5, 1);
  });

  test("that flies low is jumped", () => {
    expect(thrown(8).runTo(460).leap().runTo(800).state.outcome).toBeNull();
  });

  test("that flies high hurts only a hero who jumps", () => {
    expect(thrown(60).runTo(800).state.outcome).toBeNull();
    expect(thrown(60).runTo(450).leap().state.loss).toBe("knife");
  });

  test("is gone once it is well past", () => {
    expect(thrown(60).runTo(500).play(200).entities("knife")).toEqual([]);
  });
});
