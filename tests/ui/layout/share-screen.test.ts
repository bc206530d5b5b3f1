import { expect, test } from "vitest";
import { shareScreen } from "../../../src/ui/layout/share-screen.ts";

const FREE = { keySets: [0], pads: [], wantsTouch: true };
const KEYS = { ...FREE, wantsTouch: false };
const PAD = { keySets: [], pads: [0], wantsTouch: false };
const PHONE = { isTouched: true, places: 2 };
const DESKTOP = { isTouched: false, places: 4 };

test("two on touch and two on other devices fit a phone", () => {
  const share = shareScreen([PAD, FREE, KEYS, FREE], PHONE);
  expect(share).toEqual({ placed: [1, 3], touch: true, isCrowded: false });
});

test("three on touch do not, until one of them has a gamepad", () => {
  expect(shareScreen([FREE, FREE, FREE], PHONE)).toMatchObject({ placed: [0, 1], isCrowded: true });
  const share = shareScreen([{ ...FREE, pads: [0] }, FREE, FREE], PHONE);
  expect(share).toMatchObject({ placed: [1, 2], isCrowded: false });
});

test("key hints are shown where all fit, and not to a party on gamepads", () => {
  const party = [FREE, PAD, KEYS];
  expect(shareScreen(party, DESKTOP)).toEqual({
    placed: [0, 1, 2],
    touch: false,
    isCrowded: false,
  });
  expect(shareScreen(party, { ...DESKTOP, places: 2 }).placed).toEqual([]);
  expect(shareScreen([PAD, PAD, PAD], DESKTOP).placed).toEqual([]);
});

test("console bars go to everyone, and first to those on touch", () => {
  const party = [PAD, PAD, FREE];
  expect(shareScreen(party, { ...DESKTOP, placesEveryone: true }).placed).toEqual([0, 1, 2]);
  expect(shareScreen(party, { ...PHONE, placesEveryone: true }).placed).toEqual([0, 2]);
});
