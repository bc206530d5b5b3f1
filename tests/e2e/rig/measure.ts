/** Checks a screen against the layout rules. Each function returns the rules that are broken. */

import type { Arcade } from "./arcade.ts";

export interface Size {
  width: number;
  height: number;
}

export type Insets = Record<"top" | "right" | "bottom" | "left", number>;

interface Box extends Insets, Size {
  name: string;
}

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const SMALLEST_BUTTON = 48;
/** CSS pixels of rounding. */
const SLACK = 0.5;

export async function resize(arcade: Arcade, size: Size): Promise<void> {
  await arcade.page.setViewportSize(size);
  await arcade.page.waitForFunction(
    ({ width, height }) => innerWidth === width && innerHeight === height,
    size,
  );
  await arcade.drawFrames(2);
}

export function boxesOf({ page }: Arcade, selector: string): Promise<Box[]> {
  return page.locator(selector).evaluateAll((elements) =>
    elements
      .filter((element) => element.checkVisibility())
      .map((element) => ({
        ...element.getBoundingClientRect().toJSON(),
        name: element.getAttribute("data-control") ?? element.ariaLabel ?? element.textContent,
      })),
  );
}

function overlap(a: Box, b: Box): boolean {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > SLACK && down > SLACK;
}

function tooSmall(boxes: Box[]): string[] {
  return boxes
    .filter(({ width, height }) => Math.min(width, height) < SMALLEST_BUTTON - SLACK)
    .map(({ name, width, height }) => `${name} is only ${width}×${height}`);
}

/** `share` is the least of the screen's shorter side that the field must take. */
export async function roundFaults(arcade: Arcade, share: number, insets: Insets = NO_INSETS) {
  const { width = 0, height = 0 } = arcade.page.viewportSize() ?? {};
  const [canvas] = await boxesOf(arcade, "[data-playfield]");
  const controls = await boxesOf(arcade, "[data-control]");
  if (!canvas || controls.length === 0) return ["there is no field, or no control"];
  const field = { ...canvas, name: "the field" };
  const boxes = [field, ...controls];

  const faults = tooSmall(controls);
  const taken = width < height ? field.width / width : field.height / height;
  if (taken < share) faults.push(`the field takes ${taken} of the shorter side`);
  for (const [index, box] of boxes.entries()) {
    const { name, left, top, right, bottom } = box;
    const margins = [
      left - insets.left,
      top - insets.top,
      width - insets.right - right,
      height - insets.bottom - bottom,
    ];
    if (Math.min(...margins) < -SLACK) faults.push(`${name} leaves the safe area`);
    for (const other of boxes.slice(index + 1)) {
      if (overlap(box, other)) faults.push(`${other.name} covers ${name}`);
    }
  }
  return faults;
}

/** A menu may scroll down, but never sideways. */
export async function menuFaults(arcade: Arcade): Promise<string[]> {
  const { width = 0 } = arcade.page.viewportSize() ?? {};
  await arcade.page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  });
  const boxes = await boxesOf(arcade, "button, input, textarea");
  const outside = boxes.filter(({ left, right }) => left < -SLACK || right > width + SLACK);
  return [
    ...tooSmall(boxes),
    ...outside.map(({ name }) => `${name} leaves the screen`),
    ...boxes.filter(({ name }) => !name.trim()).map(() => "a control has no label"),
  ];
}
