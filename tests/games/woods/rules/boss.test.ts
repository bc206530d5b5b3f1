/** The fight by typing. */

import { describe, expect, test } from "vitest";
import { SYMBOLS, TYPE } from "../../../../src/games/woods/model/symbols.ts";
import { range } from "../../../worker/rounds.ts";
import { FLAT, Round, setupOf } from "./room.ts";

const arena = (options = {}) => setupOf(FLAT, { chapter: 4, phase: 1, ...options });
const key = (symbol: string) => [[TYPE, SYMBOLS.indexOf(symbol)]];

/** A fight in which these symbols are on their way, the furthest first. */
function facing(symbols: string, options = {}): Round {
  const round = new Round(arena(options));
  round.state.boss.symbols = [...symbols].map((symbol, place) => ({
    id: 100 + place,
    symbol: SYMBOLS.indexOf(symbol),
    age: 60 - 10 * place,
  }));
  return round;
}

const flying = (round: Round) => round.entities("symbol").map(({ variant }) => SYMBOLS[variant]);
const answerAll = (round: Round) => {
  const sent: string[] = [];
  while (!round.state.outcome) {
    const [next] = round.state.boss.symbols;
    if (next) sent.push(SYMBOLS[next.symbol]);
    round.play(1, next ? [[TYPE, next.symbol]] : []);
  }
  return sent;
};

test("symbols come at a set rate and cross from left to right, the furthest marked as next", () => {
  const round = new Round(arena()).play(280);
  expect(round.heard("symbol").map(({ tick }) => tick)).toEqual([150, 210, 270]);
  const [first, second, third] = round.entities("symbol");
  expect(first.x).toBeGreaterThan(second.x);
  expect([first.pose, second.pose, third.pose]).toEqual([1, 0, 0]);
});

test("the right key clears the furthest symbol and strikes the boss", () => {
  const round = facing("123").play(1, key("1"));
  expect(flying(round)).toEqual(["2", "3"]);
  expect(round.hud.boss).toEqual({ health: 38, heroHealth: 4 });
});

test.each([
  ["the key of a later symbol", key("2")],
  ["a wrong key", key("x")],
  ["a key that does not exist", [[TYPE, 999]]],
])("%s clears nothing and lets the boss strike", (_, typed) => {
  const round = facing("123").play(1, typed);
  expect(flying(round)).toEqual(["1", "2", "3"]);
  expect(round.hud.boss).toEqual({ health: 39, heroHealth: 3 });
});

test("one press clears one symbol, even when it repeats", () => {
  const round = facing("777").play(1, key("7")).play(5);
  expect(flying(round)).toEqual(["7", "7"]);
});

test("two keys in one tick count in order", () => {
  expect(flying(facing("123").play(1, [...key("1"), ...key("2")]))).toEqual(["3"]);
});

test("held buttons, and keys while the field is empty, are never mistakes", () => {
  expect(facing("1").play(9, "jump left fire").hud.boss.heroHealth).toBe(4);
  expect(facing("").play(9, key("1")).hud.boss.heroHealth).toBe(4);
});

test("a symbol that gets across in 2.8 s lets the boss strike", () => {
  const round = new Round(arena());
  round.until(() => round.heard("boss-strike").length);
  expect(round.state.tick - round.heard("symbol")[0].tick).toBe(168);
  expect(round.hud.boss).toEqual({ health: 39, heroHealth: 3 });
});

test("the fourth mistake kills, and the heart beats after the third", () => {
  const round = facing("1").play(3, key("2"));
  expect(round.heard("heartbeat")).toHaveLength(1);
  expect(round.play(1, key("2")).hud).toMatchObject({ outcome: "lost", loss: "boss" });
  expect(round.finish(key("1"))).toMatchObject({
    totals: { deaths: 1 },
    details: { hits: [0, 39] },
  });
});

test("the last hit wins and leaves a clear field, and no mistake earns a medal", () => {
  const round = new Round(arena());
  expect(answerAll(round)).toHaveLength(39);
  expect(round.finish().medals).toContain("perfect");
  expect(flying(round)).toEqual([]);
  const flawed = facing("1").play(1, key("2"));
  answerAll(flawed);
  expect(flawed.finish().medals).toEqual(["cleared", "flawless"]);
});

test("a win after a Game over is not Flawless", () => {
  const retry = new Round(arena()).retry();
  answerAll(retry);
  expect(retry.finish().medals).toEqual(["cleared", "perfect"]);
});

test("it roars at each third of its health, and sends nothing for 2.5 s", () => {
  const round = new Round(arena());
  answerAll(round);
  const [roars, hits, sent] = ["roar", "strike", "symbol"].map((name) =>
    round.heard(name).map(({ tick }) => tick),
  );
  expect(roars).toEqual([1, hits[12], hits[25], hits[38]]);
  expect([sent[0], sent[13], sent[26]]).toEqual(roars.slice(0, 3).map((tick) => tick + 149));
});

test("a wave waits until its last symbol has been answered", () => {
  const round = facing("1");
  round.state.boss.health = 27;
  round.state.boss.nextIn = 1;
  expect(flying(round.play(90))).toEqual(["1"]);
});

test("the boss falls only in the last phase", () => {
  const falls = [1, 2, 3].map((phase) => {
    const round = new Round(arena({ phase }));
    answerAll(round);
    return round.heard("boss-falls").length;
  });
  expect(falls).toEqual([0, 0, 1]);
});

test("the last win holds its result back for 4 s, and the others for 1.8 s", () => {
  const waits = [2, 3].map((phase) => {
    const round = new Round(arena({ phase }));
    answerAll(round);
    round.finish();
    return round.state.tick - round.state.decidedAt;
  });
  expect(waits).toEqual([108, 240]);
});

describe("with two players", () => {
  const pair = () => facing("123", { players: 2 });

  test("either may answer", () => {
    expect(flying(pair().play(1, [], key("1")).play(1, key("2")))).toEqual(["3"]);
  });

  test("the slower of two who go for one symbol makes no mistake, for half a second", () => {
    const after = (ticks) =>
      pair()
        .play(1, key("1"))
        .play(ticks - 1)
        .play(1, [], key("1"));
    expect(pair().play(1, key("1"), key("1")).hud.boss).toEqual({ health: 38, heroHealth: 4 });
    expect([30, 31].map((ticks) => after(ticks).hud.boss.heroHealth)).toEqual([4, 3]);
  });

  test("nor on one keyboard, where both presses come as the first player's", () => {
    expect(pair().play(2, key("1")).hud.boss).toEqual({ health: 38, heroHealth: 4 });
  });

  test("nor when the quicker has already answered the next symbol too", () => {
    const round = pair().play(1, key("1")).play(1, key("2")).play(1, [], key("1"));
    expect(round.hud.boss).toEqual({ health: 37, heroHealth: 4 });
  });

  test.each([
    [false, 3],
    [true, 4],
  ])("0.8 s late is forgiven only online (%s)", (isOnline, heroHealth) => {
    const round = facing("123", { players: 2, isOnline }).play(1, key("1")).play(47);
    expect(round.play(1, [], key("1")).hud.boss.heroHealth).toBe(heroHealth);
  });

  test("someone alone who presses twice does", () => {
    expect(facing("123").play(2, key("1")).hud.boss.heroHealth).toBe(3);
  });
});

describe("the symbols", () => {
  const sentIn = (options, seed = 1) => answerAll(new Round(arena(options), seed));

  test("are digits, then letters, then both", () => {
    expect(sentIn({ phase: 1 }).join("")).toMatch(/^\d+$/);
    expect(sentIn({ phase: 2 }).join("")).toMatch(/^[a-z]+$/);
    expect(sentIn({ phase: 3 }).join("")).toMatch(/\d[a-z]/);
  });

  test("differ with the seed, and sometimes repeat", () => {
    expect(sentIn({}, 1)).not.toEqual(sentIn({}, 2));
    expect(sentIn({ phase: 3 }).join("")).toMatch(/(.)\1/);
  });

  test.each(range(3, 1))("of phase %i suit the player's means", (phase) => {
    const kinds = (options) => [...new Set(sentIn({ phase, ...options }))];
    expect(kinds({ difficulty: "easy" }).sort()).toEqual(["acorn", "drop", "leaf", "moon"]);
    expect(kinds({ devices: ["touch"] }).length).toBeLessThanOrEqual(8);
    expect(kinds({ devices: ["pad"] }).filter((kind) => !kind.startsWith("pad-"))).toEqual([]);
  });

  test("come on hard every 0.5 s for 40 hits, then every 0.33 s for 80", () => {
    const paces = [1, 2].map((phase) => {
      const round = new Round(arena({ phase, difficulty: "hard" }));
      const hits = answerAll(round).length;
      const [first, second] = round.heard("symbol");
      return [second.tick - first.tick, hits];
    });
    expect(paces).toEqual([
      [30, 40],
      [20, 80],
    ]);
  });
});
