import { beforeEach, expect, test, vi } from "vitest";
import { tanksInfo } from "../../../src/games/tanks/info.ts";
import { Controls } from "../../../src/main/input/controls.ts";
import { claims } from "../../../src/main/input/join.ts";

const device = vi.hoisted(() => ({ keys: null, onPad: null, players: [] }));
vi.mock("../../../src/main/storage/settings.ts", () => ({ settings: { value: device } }));
vi.mock("../../../src/main/input/keyboard.ts", () => ({
  listenToKeys: (_, keys) => Object.assign(device, { keys }),
}));
vi.mock("../../../src/main/input/gamepads.ts", () => ({
  connectedPads: { value: [0, 1] },
  listenToPads: (onPad) => Object.assign(device, { onPad }),
}));

beforeEach(() => {
  claims.set([]);
  device.players = [{ autoFire: false }, { autoFire: false }];
});

const seated = (...localSeats: number[]) =>
  new Controls(tanksInfo, { setup: { players: 2 }, localSeats }, { isSteering: () => true });

test.each([0, 1])("alone in seat 2, a person answers to keys and pad %i", (person) => {
  const controls = seated(1);
  device.keys.onKey(person, "Key", "left", false);
  device.onPad({ pad: person, seat: person, control: "confirm", pressed: true });
  expect(controls.sample()).toEqual([[], ["left", "fire"]]);
});

test("settings and keys belong to the people at the device, whichever seats they have", () => {
  device.players[0].autoFire = true;
  expect(seated(1).sample()).toEqual([[], ["auto-fire"]]);
  const controls = seated(1, 0);
  device.keys.onKey(1, "Key", "up", false);
  expect(controls.sample()).toEqual([["up"], ["auto-fire"]]);
});

test("a seat that is played elsewhere takes no input", () => {
  const controls = seated();
  device.keys.onKey(0, "Key", "left", false);
  controls.hold(0, "touch", "up");
  expect(controls.sample()).toEqual([[], []]);
});

test("claimed keys and pads steer their claimants, and the spare sets nobody", () => {
  claims.set([
    { kind: "pad", pad: 1 },
    { kind: "keys", set: 0 },
  ]);
  const controls = seated(0, 1);
  device.keys.onKey(0, "KeyA", "left", false);
  device.keys.onKey(2, "KeyI", "up", false);
  device.onPad({ pad: 5, seat: 1, control: "confirm", pressed: true });
  device.onPad({ pad: 4, seat: 0, control: "down", pressed: true });
  expect(controls.sample()).toEqual([["fire"], ["left"]]);
  expect([0, 1, 2, 3].filter(device.keys.isInUse)).toEqual([0]);
});

test("a key that changes hands while it is held does not stick", () => {
  const controls = seated(0, 1);
  device.keys.onKey(0, "KeyA", "left", false);
  expect(controls.sample()).toEqual([["left"], []]);
  claims.set([null, { kind: "keys", set: 0 }]);
  device.keys.onKey(0, "KeyA", null, false);
  expect(controls.sample()).toEqual([[], []]);
});
