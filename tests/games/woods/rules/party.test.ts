/** Three and four heroes on one screen. */

import { describe, expect, test } from "vitest";
import { VIEW } from "../../../../src/games/woods/model/level.ts";
import { TYPE } from "../../../../src/games/woods/model/symbols.ts";
import { Tile } from "../../../../src/games/woods/model/terrain.ts";
import woods from "../../../../src/games/woods/rules/index.ts";
import { isOnSafeGround } from "../../../../src/games/woods/rules/steps/safe-ground.ts";
import { range } from "../../../worker/rounds.ts";
import { builtIn, PLATFORM_LEVELS } from "./built-in.ts";
import { FLOOR, middleOf, monster, READYING, Round, room } from "./room.ts";

const GROUND = "#".repeat(120);
const four = (drawing, level = {}) => room(drawing, { players: 4, ...level });
const xsOf = ({ state }: Round) => state.heroes.map(({ x }) => x);
const spanOf = (round: Round) => Math.max(...xsOf(round)) - Math.min(...xsOf(round));
const statusesOf = ({ state }: Round) => state.heroes.map(({ status }) => status);

describe("a party starts", () => {
  test.each(PLATFORM_LEVELS)("side by side and safe on level %i, and at each lantern", (level) => {
    const setup = builtIn(level, { players: 4 });
    const { cells } = woods.create(setup, 1).terrain;
    const lanterns = cells.flatMap((tile, cell) => (tile === Tile.checkpoint ? [cell] : []));
    expect(new Set(xsOf(new Round(setup))).size).toBe(4);
    for (const checkpoint of [null, ...lanterns]) {
      const round = new Round({ ...setup, attempt: { ...setup.attempt, checkpoint } });
      const [first, ...others] = round.state.heroes;
      const isSafe = (hero) => hero.x === first.x || isOnSafeGround(round.state, hero);
      expect(others.every(isSafe)).toBe(true);
      expect(round.play(60).hud.deaths).toBe(0);
    }
  });

  test("in one place where the ground has room for no more", () => {
    expect(xsOf(four(["...H", "...#"]))).toEqual(range(4).map(() => middleOf(3)));
  });

  test("never among thorns", () => {
    expect(Math.min(...xsOf(four(["..^H", GROUND])))).toBe(middleOf(3));
  });
});

test.each(range(4))("when seat %i runs ahead, the others are brought along in view", (seat) => {
  const round = four(["....H", GROUND]);
  for (const _ of range(300)) {
    round.play(1, ...range(4).map((player) => (player === seat ? "right" : "")));
    expect(spanOf(round)).toBeLessThan(VIEW.narrowest - 32);
  }
  expect(Math.min(...xsOf(round))).toBeGreaterThan(600);
  expect(round.heard("called").map(({ player }) => player)).not.toContain(seat);
});

test("a leader who leaps into a pit takes nobody along", () => {
  const round = four(["....H", "#".repeat(14).padEnd(40, ".")]).runTo(middleOf(4) + 140);
  expect(round.play(120, "right jump").hud.fallen).toEqual([true, false, false, false]);
  expect(round.heard("called")).toEqual([]);
});

describe("one who falls", () => {
  const fallen = (level = {}) =>
    four(["^......H", GROUND], level).until(({ hud }) => hud.fallen[3], "", "", "", "left");

  test("is back beside the others after four seconds", () => {
    const round = fallen().play(230);
    expect(round.hud.fallen[3]).toBe(true);
    expect(round.play(12).state.heroes[3]).toMatchObject({ status: "active", y: FLOOR });
    expect(spanOf(round)).toBe(36);
  });

  test("in a pair still waits for a lantern", () => {
    const round = room(["^.H", GROUND], { players: 2 }).play(600, "", "left");
    expect(round.hud.fallen).toEqual([false, true]);
  });

  describe("in the automatic run", () => {
    const asWisp = () => {
      const round = four(["....H", "#".repeat(80).padEnd(120, ".")], { chapter: 2 });
      round.play(READYING).state.heroes[3].status = "fallen";
      return round.until(({ hud }) => hud.canLand[3]);
    };

    test("comes back as a wisp, and lands by pressing jump", () => {
      expect(statusesOf(asWisp().play(2, "", "", "", "jump"))[3]).toBe("active");
    });

    test("moves on to the next hero when its bearer falls", () => {
      const round = asWisp();
      round.state.heroes[0].status = "fallen";
      round.state.heroes[2].status = "fallen";
      expect(round.play(5).state.heroes[3]).toMatchObject({
        status: "carried",
        x: round.partner.x,
      });
    });

    test("does not save the round while it is still a wisp", () => {
      expect(asWisp().finish()).toMatchObject({ outcome: "lost", totals: { deaths: 3 } });
    });
  });
});

test("a lantern brings all the fallen back at once, side by side", () => {
  const round = four(["....H.....C", GROUND]);
  for (const hero of round.state.heroes.slice(1)) hero.status = "fallen";
  round.until(({ hud }) => hud.checkpoint, "right");
  expect(statusesOf(round)).toEqual(range(4).map(() => "active"));
  expect(new Set(xsOf(round)).size).toBe(4);
});

describe("in the automatic run, one who has dropped back", () => {
  const lagging = (players: number) => {
    const round = room(["..........H", GROUND], { players, chapter: 2 }).play(READYING + 10);
    round.partner.x -= 90;
    return round;
  };

  test("closes up into a file", () => {
    expect(spanOf(lagging(4).play(300))).toBeLessThan(37);
  });

  test("jumps no further than the others", () => {
    const round = lagging(4).play(5).play(3, "jump", "jump");
    const gap = spanOf(round);
    expect(spanOf(round.play(20, "jump", "jump"))).toBeCloseTo(gap);
  });

  test("stays back in a pair", () => {
    expect(spanOf(lagging(2).play(300))).toBeCloseTo(90);
  });
});

test("each player after the second adds to the boss's hits, its rate and the mistakes allowed", () => {
  const bosses = range(4, 1).map((players) => builtIn(13, { players }).tuning.boss);
  expect(bosses.map(({ hits }) => hits)).toEqual([39, 39, 49, 59]);
  expect(bosses.map(({ mistakes }) => mistakes)).toEqual([4, 4, 5, 6]);
  expect(bosses.map(({ every }) => every.toFixed(2))).toEqual(["1.00", "1.00", "0.91", "0.83"]);
});

describe("a seat's standing", () => {
  test("is what it took, and an even share of the win", () => {
    const round = four(["*.....H.o..D", GROUND]).until(({ hud }) => hud.stars, "", "", "", "left");
    const { score, standings } = round.finish("right");
    expect(score).toBe(1550);
    expect(standings).toEqual([
      { place: 2, score: 300 },
      { place: 3, score: 250 },
      { place: 3, score: 250 },
      { place: 1, score: 750 },
    ]);
  });

  test("counts what its acorns knocked out", () => {
    const level = { slideAndThrow: true, monsters: [monster("beetle", 8)] };
    expect(four(["....H", GROUND], level).play(40, "", "fire").hud.scores).toEqual([0, 100, 0, 0]);
  });

  test("counts what it typed, and not what it was too late for", () => {
    const round = new Round(builtIn(13, { players: 4 }));
    const { symbol } = round.until(({ state }) => state.boss.symbols.length).state.boss.symbols[0];
    round.play(1, [], [], [[TYPE, symbol]]).play(1, [[TYPE, symbol]]);
    expect(round.hud.scores).toEqual([0, 0, 100, 0]);
  });

  test("keeps its finds through a retry from a lantern", () => {
    const round = four(["....H.o.C.........^", GROUND]).until(
      ({ hud }) => hud.checkpoint,
      "",
      "",
      "right",
    );
    round.until(({ hud }) => hud.outcome, "right", "right", "right", "right");
    expect(round.retry().hud.scores).toEqual([0, 0, 50, 0]);
  });

  test("is the whole score for one alone", () => {
    const { score, standings } = room(["..H.o.D", GROUND]).finish("right");
    expect([score, standings]).toEqual([1050, [{ place: 1, score: 1050 }]]);
  });
});
