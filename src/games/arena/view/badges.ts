import type { Standing } from "../model/snapshot.ts";
import type { ArenaContext } from "./art.ts";
import type { Robot } from "./playback.ts";

/** Pixels, the rise being from the robot's middle. */
const BAR = { width: 15, height: 2, rise: 14 };

/** The sole leader, if it has at least one kill. */
export function leaderOf([first, second]: readonly Standing[]): number | null {
  if (!first || first.kills === 0 || first.isDisqualified) return null;
  return second?.place === first.place ? null : first.tank;
}

/** `share` is of full health. */
export function drawHealth({ painter, atlas }: ArenaContext, robot: Robot, share: number): void {
  const [left, top] = [robot.x - BAR.width / 2, robot.y - BAR.rise];
  const colour = share > 0.65 ? "leaf" : share > 0.35 ? "gold" : "red";
  atlas.place(painter, "ink", 0, left - 1, top - 1, 1, BAR.width + 2, BAR.height + 2);
  atlas.place(painter, colour, 0, left, top, 1, Math.ceil(BAR.width * share), BAR.height);
}

/**
 * Stacks them upwards, or side by side where the top of the picture leaves no room. `owned` counts
 * the players' tanks, which come first: one has an arrow, and several have their seats' shapes.
 */
export function drawBadges(
  context: ArenaContext,
  robot: Robot,
  isLeader: boolean,
  owned: number,
): void {
  const { painter, atlas, time } = context;
  const top = Math.max(robot.y - BAR.rise - 4.5, 3);
  if (isLeader) atlas.draw(painter, "crown", 0, robot.x, top);
  if (robot.tank >= owned) return;
  const raised = top - (isLeader ? 9 : 1) - (owned > 1 ? 2 : 0);
  const x = robot.x + (isLeader && raised < 3 ? 11 : 0);
  const y = Math.max(raised, owned > 1 ? 5 : 3) + Math.sin(time * 6);
  atlas.draw(painter, owned > 1 ? "seat-shape" : "marker", robot.tank, x, y);
}
