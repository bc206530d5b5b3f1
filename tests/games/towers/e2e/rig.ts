/** A round of Tower Defense, as a finger finds its cells and buttons. */

import { expect } from "@playwright/test";
import type { TowerKind } from "../../../../src/games/towers/model/kinds.ts";
import type { TowerState } from "../../../../src/games/towers/rules/state.ts";
import { type Arcade, eventually } from "../../../e2e/rig/arcade.ts";
import type { Point, Thumbs } from "../../../e2e/rig/thumbs.ts";

export const SOLO = "#/towers/play?level=1&players=1&seed=1&difficulty=normal";
export const PAIR = "#/towers/play?level=1&players=2&seed=1&difficulty=normal";
export const FOUR = "#/towers/play?level=1&players=4&seed=1&difficulty=normal";
/** It has every tower and ability, and its trial gives all the money at the start. */
export const LATE_TRIAL = "#/towers/play?level=14&mode=trial&players=1&seed=1&difficulty=easy";

const COLUMNS = 9;

/** At a tier above the first, it is an upgrade. */
export interface Purchase {
  cell: number;
  kind: TowerKind;
  tier: number;
}

export async function stateOf(arcade: Arcade): Promise<TowerState> {
  return (await arcade.round<TowerState>()).state;
}

export function priceOf({ setup }: TowerState, { kind, tier }: Purchase): number {
  return Number(setup.tuning.towers[kind]?.tiers[tier - 1]?.price);
}

/**
 * The middle of a cell and its size, worked out from the canvas and not by the app's own code. On a
 * wide field the top of the map is at the left.
 */
export async function placeOf({ page }: Arcade, cell: number): Promise<Point & { side: number }> {
  const field = await page.locator("[data-playfield]").boundingBox();
  if (!field) throw new Error("There is no field");
  const side = Math.min(field.width, field.height) / COLUMNS;
  const [column, row] = [(cell % COLUMNS) + 0.5, Math.floor(cell / COLUMNS) + 0.5];
  const [x, y] = field.width > field.height ? [row, COLUMNS - column] : [column, row];
  return { x: field.x + x * side, y: field.y + y * side, side };
}

export async function tapCell(arcade: Arcade, thumbs: Thumbs, cell: number): Promise<void> {
  const { x, y } = await placeOf(arcade, cell);
  await thumbs.tap({ x, y });
}

/** Three taps: the cell, the choice, and the choice again. */
export async function order(arcade: Arcade, thumbs: Thumbs, { cell, kind, tier }: Purchase) {
  await tapCell(arcade, thumbs, cell);
  await confirm(arcade, thumbs, tier === 1 ? `p1-build-${kind}` : "p1-upgrade");
}

/** Picks a card of the open chooser, and taps it again. */
export async function confirm(arcade: Arcade, thumbs: Thumbs, control: string): Promise<void> {
  const choice = arcade.control(control);
  await thumbs.tap(choice);
  await choice.and(arcade.page.getByRole("button", { pressed: true })).waitFor();
  await thumbs.tap(choice);
}

export async function buy(arcade: Arcade, thumbs: Thumbs, purchase: Purchase): Promise<void> {
  await order(arcade, thumbs, purchase);
  await arcade.page.locator(".chooser").waitFor({ state: "detached" });
  await eventually(async () => (await stateOf(arcade)).towers).toContainEqual(
    expect.objectContaining(purchase),
  );
}

export async function expectEnemies(arcade: Arcade): Promise<void> {
  await eventually(async () => (await stateOf(arcade)).enemies.length).toBeGreaterThan(0);
}

/** The buttons of bars and popovers that are too small for a finger, or partly off the screen. */
export function unfitButtons({ page }: Arcade): Promise<(string | undefined)[]> {
  return page.locator(".tower-bar button:visible, .popover button").evaluateAll((buttons) =>
    buttons.flatMap((button) => {
      const { width, height, left, top, right, bottom } = button.getBoundingClientRect();
      const isOnScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return isOnScreen && Math.min(width, height) >= 44 ? [] : [button.dataset.control];
    }),
  );
}

/** The chooser's cards whose name is hidden, small or under a badge, or whose picture is small or astray. */
export function unclearCards({ page }: Arcade): Promise<(string | undefined)[]> {
  return page.locator(".choice-card").evaluateAll((cards) =>
    cards.flatMap((card) => {
      const boxOf = (selector: string) => card.querySelector(selector)?.getBoundingClientRect();
      const name = card.querySelector(".name bdi");
      const [words, picture, badge] = [".name", ".picture > *", ":scope > .icon"].map(boxOf);
      if (!name || !words || !picture) return [card.dataset.control];
      const isCovered =
        badge &&
        Math.max(badge.left, words.left) < Math.min(badge.right, words.right) &&
        Math.max(badge.top, words.top) < Math.min(badge.bottom, words.bottom);
      const { left, top, right, bottom } = card.getBoundingClientRect();
      const [x, y] = [picture.x + picture.width / 2, picture.y + picture.height / 2];
      const isClear =
        Math.min(x - left, right - x, y - top, bottom - y) >= 12 &&
        name.checkVisibility({ opacityProperty: true }) &&
        Number.parseFloat(getComputedStyle(name).fontSize) >= 14 &&
        Math.min(picture.width, picture.height) >= 36;
      return isClear && !isCovered ? [] : [card.dataset.control];
    }),
  );
}
