import { expect, test } from "vitest";
import {
  BINDINGS,
  DEFAULT_KEYS,
  whyNotBindable,
  withBindableKeys,
} from "../../../src/shared/formats/bindable-keys.ts";
import { loadDocument, toDocument } from "../../../src/shared/formats/format.ts";
import { DEFAULT_SETTINGS, SETTINGS } from "../../../src/shared/formats/settings.ts";

test.each(["Escape", "Tab", "", "ControlLeft", "AltRight", "MetaLeft", "CapsLock"])(
  "no action can have the key “%s”",
  (code) => {
    for (const binding of BINDINGS) expect(whyNotBindable(binding, code)).toBe("reserved");
  },
);

test.each(["Enter", "NumpadEnter", "Space", "ArrowDown", "ShiftLeft"])(
  "%s can fire, but cannot pause",
  (code) => {
    expect([whyNotBindable("p1-fire", code), whyNotBindable("pause", code)]).toEqual([
      null,
      "menus",
    ]);
  },
);

test("settings that were stored with such a key load, with a Pause key that works", () => {
  const kept = { ...DEFAULT_SETTINGS, musicVolume: 35 };
  const stored = toDocument(SETTINGS, { ...kept, keys: { ...DEFAULT_KEYS, pause: ["AltLeft"] } });
  expect(loadDocument(SETTINGS, stored)).toEqual({ ok: true, value: kept });
});

test("keys that can be bound are left as they are", () => {
  const keys = { ...DEFAULT_KEYS, pause: ["Backspace"], "p1-fire": ["ShiftLeft"] };
  expect(withBindableKeys(keys, DEFAULT_KEYS)).toEqual(keys);
});

test("any other key gives way to the default, or to a free letter if that is taken", () => {
  const keys = {
    ...DEFAULT_KEYS,
    pause: ["AltLeft"],
    "p1-up": ["KeyP"],
    "p1-fire": ["ControlLeft"],
  };
  expect(withBindableKeys(keys, DEFAULT_KEYS)).toEqual({
    ...keys,
    pause: ["KeyO"],
    "p1-fire": ["Space"],
  });
});
