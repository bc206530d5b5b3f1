import { beforeEach, expect, test, vi } from "vitest";
import { tanksInfo } from "../../../src/games/tanks/info.ts";
import { Controls } from "../../../src/main/input/controls.ts";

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
