import { describe, expect, test } from "vitest";
import { range } from "../../../worker/rounds.ts";
import { at, Scene } from "./scene.ts";

function sustainedNow({ events, state }) {
  const now = events.filter(({ kind, tick }) => kind === "sustained" && tick === state.tick);
  return now.map(({ name }) => name);
}

const namesOf = (scene, wanted) =>
  scene.events.filter(({ kind }) => kind === wanted).map(({ name }) => name);

describe("one-shots", () => {
  test("a one-shot is named once, with its tick and place", () => {
    const scene = new Scene("b . 1").shoot();
    expect(scene.heard("enemy-destroyed")).toEqual([
      {
        kind: "one-shot",
        name: "enemy-destroyed",
        tick: scene.state.tick,
        ...at(0, 0),
        player: 0,
        value: 100,
      },
    ]);
  });

  test.each([
    ["#", ["brick"]],
    ["@", ["steel"]],
    [".", ["edge"]],
    ["a", ["armour"]],
    ["2", ["stun"]],
    ["E", ["eagle-destroyed", "lost"]],
  ])("a shot at %s is heard as %j", (target, names) => {
    expect(namesOf(new Scene(`${target} . 1`).shoot(), "one-shot")).toEqual([
      "fire",
      "start",
      ...names,
    ]);
  });

  test("an enemy shell on the eagle's wall raises the alarm", () => {
    expect(new Scene(".1 #. E.").shellFrom(at(0, 0)).heard("eagle-alarm")).toHaveLength(1);
  });
});

describe("sustained sounds", () => {
  test("the engine drives while a player moves, and idles otherwise", () => {
    const scene = new Scene("1....");
    expect(sustainedNow(scene.step())).toEqual(["engine-idle"]);
    expect(sustainedNow(scene.step(["right"]))).toEqual(["engine-drive"]);
    expect(sustainedNow(scene.step())).toEqual(["engine-idle"]);
  });

  test("the engine is named on every tick, and no more once the tank is gone", () => {
    const scene = new Scene("1").play(1);
    expect(scene.heard("engine-idle")).toHaveLength(60);
    expect(sustainedNow(scene.strike())).toEqual([]);
  });

  test("a slide is heard while it lasts", () => {
    const scene = new Scene("1=====").play(0.5, ["right"]);
    expect(sustainedNow(scene.step())).toContain("slide");
    expect(sustainedNow(scene.play(2))).not.toContain("slide");
  });

  test("the clock ticks while enemies are frozen", () => {
    expect(new Scene("1").give("clock").play(10).heard("ticking")).toHaveLength(8 * 60);
  });
});

describe("music", () => {
  test("tightens as the reserve falls below ten and below five", () => {
    const scene = new Scene("1");
    const changes = range(20).flatMap((gone) => {
      scene.state.reserve.length = 20 - gone;
      scene.events.length = 0;
      return namesOf(scene.play(0.1), "music").map((name) => [20 - gone, name]);
    });
    expect(changes).toEqual([
      [20, "battle"],
      [9, "battle-tense"],
      [4, "battle-final"],
    ]);
  });

  test("stops when the round is decided, and so do the engines", () => {
    const scene = new Scene("E . 1").shoot().play(1);
    expect(namesOf(scene, "music")).toEqual(["battle", null]);
    expect(sustainedNow(scene)).toEqual([]);
  });
});
