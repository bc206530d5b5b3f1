import { expect, test } from "vitest";
import { Gestures } from "../../../../src/games/tanks/editor/gestures.ts";

function watched() {
  const calls: string[] = [];
  const gestures = new Gestures({
    begin: (_, erases) => calls.push(erases ? "erase" : "begin"),
    extend: () => calls.push("extend"),
    finish: () => calls.push("finish"),
    cancel: () => calls.push("cancel"),
    drag: (from, to, scale) => calls.push(`drag ${to.x - from.x} ×${scale}`),
  });
  return { gestures, calls };
}

const at = (x: number) => ({ x, y: 0 });

test("one finger draws, and a pointer that is not down does nothing", () => {
  const { gestures, calls } = watched();
  gestures.move(1, at(5));
  gestures.press(1, at(0), "draw");
  gestures.move(1, at(10));
  gestures.lift(1);
  expect(calls).toEqual(["begin", "extend", "finish"]);
});

test("a second finger takes the stroke back and pinches, and the one left over only pans", () => {
  const { gestures, calls } = watched();
  gestures.press(1, at(0), "draw");
  gestures.press(2, at(100), "draw");
  gestures.move(2, at(200));
  gestures.lift(2);
  gestures.move(1, at(30));
  gestures.lift(1);
  expect(calls).toEqual(["begin", "cancel", "drag 50 ×2", "drag 30 ×1"]);
});

test("a stroke whose finger the system takes is taken back", () => {
  const { gestures, calls } = watched();
  gestures.press(1, at(0), "erase");
  gestures.lose(1);
  gestures.press(2, at(0), "pan");
  gestures.move(2, at(7));
  expect(calls).toEqual(["erase", "cancel", "drag 7 ×1"]);
});
