import type { Size } from "../../../shared/geometry.ts";
import type { ArenaContext } from "./art.ts";
import { noiseAt } from "./floor.ts";
import { RIM } from "./geometry.ts";

/** Radians a second, across and down, for each spotlight. */
const SWEEPS = [
  [0.31, 0.43],
  [-0.37, -0.23],
] as const;
/** Pixels that a spotlight's middle keeps from the edge of the picture. */
const SWEEP_MARGIN = RIM + 40;
const FLASHES_A_SECOND = 5;
const FLECKS = 90;

export function drawSpotlights(context: ArenaContext, { width, height }: Size): void {
  const { painter, atlas, time, isMotionReduced } = context;
  if (isMotionReduced) return;
  for (const [index, [across, down]] of SWEEPS.entries()) {
    const x = width / 2 + Math.cos(time * across + index * 3) * (width / 2 - SWEEP_MARGIN);
    const y = height / 2 + Math.sin(time * down + index * 3 - 1) * (height / 2 - SWEEP_MARGIN);
    atlas.draw(painter, "roving-light", index, x, y, 0.09);
  }
}

/** One at a time, and one in each stand while the crowd cheers. */
export function drawCameras(
  context: ArenaContext,
  { width, height }: Size,
  isCheering: boolean,
): void {
  if (context.isMotionReduced) return;
  const { painter, atlas, time } = context;
  const shot = Math.floor(time * FLASHES_A_SECOND);
  for (let stand = 0; stand < 4; stand++) {
    const noise = noiseAt(shot, stand);
    if (!isCheering && shot % 8 !== stand * 2) continue;
    const seat = (side: number) => RIM + (noise % (side - 2 * RIM));
    const edge = (side: number) => (stand < 2 ? 4 : side - 4);
    const [x, y] = stand % 2 ? [seat(width), edge(height)] : [edge(width), seat(height)];
    atlas.draw(painter, "glint", ((time * FLASHES_A_SECOND) % 1) * 3, x, y);
  }
}

/** `age` is the seconds since the confetti started. */
export function drawConfetti(context: ArenaContext, { width, height }: Size, age: number): void {
  const { painter, atlas, isMotionReduced } = context;
  if (!Number.isFinite(age) || isMotionReduced) return;
  for (let fleck = 0; fleck < FLECKS; fleck++) {
    const x = (noiseAt(fleck, 1) % width) + Math.sin(age * 5 + fleck) * 4;
    const y = (noiseAt(fleck, 2) % height) - 40 + age * (30 + (fleck % 7) * 5);
    const flutter = 1 + Math.round(Math.abs(Math.sin(age * 8 + fleck)) * 2);
    atlas.place(painter, "paint", fleck % 5, x, y, Math.min(age * 5, 1), 3, flutter);
  }
}
