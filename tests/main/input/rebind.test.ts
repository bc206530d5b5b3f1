import fc from "fast-check";
import { expect, test } from "vitest";
import { rebind } from "../../../src/main/input/rebind.ts";
import {
  BINDINGS,
  DEFAULT_KEYS,
  whyNotBindable,
} from "../../../src/shared/formats/bindable-keys.ts";

test("a free key changes only its own action", () => {
  expect(rebind(DEFAULT_KEYS, "p1-up", "KeyO")).toEqual({ ...DEFAULT_KEYS, "p1-up": ["KeyO"] });
});

test("taking another action's only key swaps the two", () => {
  expect(rebind(DEFAULT_KEYS, "p1-up", "KeyP")).toEqual({
    ...DEFAULT_KEYS,
    "p1-up": ["KeyP"],
    pause: ["KeyW"],
  });
});

test("an action with two keys keeps the other", () => {
  expect(rebind(DEFAULT_KEYS, "p1-fire", "Enter")).toMatchObject({
    "p1-fire": ["Enter"],
    "p2-fire": ["Numpad0"],
  });
});

test("a swap does not hand Pause a key that works its menu", () => {
  expect(rebind(DEFAULT_KEYS, "p1-fire", "KeyP")).toMatchObject({
    "p1-fire": ["KeyP"],
    pause: ["KeyO"],
  });
});

test("after any rebindings, every action has a key and no key has two actions", () => {
  const codes = fc.constantFrom(...Object.values(DEFAULT_KEYS).flat(), "KeyI", "KeyJ");
  const assignments = fc.array(fc.tuple(fc.constantFrom(...BINDINGS), codes), { maxLength: 30 });
  const defaults = structuredClone(DEFAULT_KEYS);
  fc.assert(
    fc.property(assignments, (all) => {
      let keys = DEFAULT_KEYS;
      for (const [binding, code] of all) {
        if (whyNotBindable(binding, code)) continue;
        keys = rebind(keys, binding, code);
        const used = Object.values(keys).flat();
        expect(keys[binding]).toEqual([code]);
        expect(Object.values(keys)).not.toContainEqual([]);
        expect(keys.pause.filter((key) => whyNotBindable("pause", key))).toEqual([]);
        expect(new Set(used).size).toBe(used.length);
      }
    }),
    { seed: 1 },
  );
  expect(DEFAULT_KEYS).toEqual(defaults);
});
