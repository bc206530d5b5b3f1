/** How computers behave towards the people with whom they play. */

import { describe, expect, test, vi } from "vitest";
import { TYPE } from "../../../../src/games/woods/model/symbols.ts";
import { createAutopilot } from "../../../../src/games/woods/rules/autopilot/autopilot.ts";
import { WORK_PER_TICK } from "../../../../src/games/woods/rules/autopilot/companion.ts";
import woods from "../../../../src/games/woods/rules/index.ts";
import { moveBoards } from "../../../../src/games/woods/rules/steps/move-boards.ts";
import { range } from "../../../worker/rounds.ts";
import { builtIn } from "../rules/built-in.ts";
import { middleOf, monster, Round, room } from "../rules/room.ts";

// Each simulated tick moves the boards once, so its calls count the computers' work.
vi.mock("../../../../src/games/woods/rules/steps/move-boards.ts", { spy: true });

const GROUND = "#".repeat(60);

/** Computers take every seat but the person's. Returns a function that plays some ticks. */
function accompany(round: Round, person = 0) {
  const { setup } = round.state;
  const computers = range(setup.players).filter((seat) => seat !== person);
  const seats = range(setup.players).map((seat) =>
    seat === person ? null : createAutopilot(setup, seat, { computers }),
  );
  return (ticks: number, own: () => unknown = () => []) => {
    for (let tick = 0; tick < ticks && !round.state.outcome; tick++) {
      vi.mocked(moveBoards).mockClear();
      const seen = woods.snapshot(round.state);
      round.play(1, ...seats.map((seat) => seat?.act(seen) ?? own()));
    }
    return round;
  };
}

/** The person is put down at this column, as if they had got there by themselves. */
function ahead(round: Round, column: number): Round {
  round.hero.x = middleOf(column);
  return round;
}

test.each(range(4))("three of them follow a person in seat %i, and stop behind", (seat) => {
  const round = room(["....H", GROUND], { players: 4 });
  const play = accompany(round, seat);
  play(150, () => ["right"]);
  const { heroes } = play(120).state;
  for (const { x } of heroes.toSpliced(seat, 1)) {
    expect(heroes[seat].x - x).toBeGreaterThan(0);
    expect(heroes[seat].x - x).toBeLessThan(80);
  }
  expect(round.heard("called")).toEqual([]);
});

test("it jumps a false floor that it could have run across", () => {
  const round = ahead(room(["....H", `#######F${GROUND}`], { players: 2 }), 14);
  expect(accompany(round)(180).partner.x).toBeGreaterThan(middleOf(9));
  expect(round.heard("crumble")).toEqual([]);
});

test("it does not make a hopper jump at a person who has yet to pass", () => {
  const drawing = ["......B...H", GROUND];
  const round = ahead(room(drawing, { players: 2, monsters: [monster("hopper", 13)] }), 1);
  expect(accompany(round)(180).heard("hop")).toEqual([]);
});

describe("with the person down past the last lantern", () => {
  function down(drawing: string[], options) {
    const round = room(drawing, options);
    round.hero.status = "fallen";
    return round;
  }

  test("one goes back to the lantern, and not to the door", () => {
    const round = down(["..C.........H..D", GROUND], { players: 2 });
    expect(accompany(round)(180).hud).toMatchObject({ fallen: [false, false], outcome: null });
  });

  test("three wait for them to come back", () => {
    const round = down(["..C.........H..D", GROUND], { players: 4 });
    expect(accompany(round)(250).hud).toMatchObject({ outcome: null, checkpoint: null });
    expect(round.hero.status).toBe("active");
  });

  test("in the automatic run they lose the round rather than finish it", () => {
    const drawing = ["..C...H.............^........D", GROUND];
    expect(accompany(down(drawing, { players: 3, chapter: 2 }))(600).hud.outcome).toBe("lost");
  });
});

test("three of them spread a search that finds nothing over many ticks", () => {
  const round = ahead(room(["....H", `######${".".repeat(7)}${GROUND}`], { players: 4 }), 14);
  const play = accompany(round);
  const work = range(90).map(() => play(1) && vi.mocked(moveBoards).mock.calls.length);
  expect(Math.max(...work)).toBeGreaterThan(WORK_PER_TICK);
  expect(Math.max(...work)).toBeLessThan(2 * WORK_PER_TICK);
});

describe("at the boss", () => {
  const fight = () => new Round(builtIn(13, { players: 4 }));
  /** Answers each symbol once it has flown for this many ticks. */
  const typing = (round: Round, delay: number) => () => {
    const [next] = round.state.boss.symbols;
    return next?.age >= delay ? [[TYPE, next.symbol]] : [];
  };

  test("they cannot win for a person who does nothing", () => {
    expect(accompany(fight())(6000).hud.outcome).toBe("lost");
  });

  test("a slow person still gets their turns, and the last blow", () => {
    const round = fight();
    const { hud, state } = accompany(round)(6000, typing(round, 110));
    expect(hud.boss).toEqual({ health: 0, heroHealth: 6 });
    expect(Math.min(...hud.scores)).toBeGreaterThanOrEqual(1400);
    expect(state.boss.cleared.at(-1).player).toBe(0);
  });

  test("they save a symbol that a person misses", () => {
    const { hud } = accompany(fight())(600);
    expect(hud.boss.health).toBeLessThan(55);
    expect(hud.boss.heroHealth).toBe(6);
  });
});
