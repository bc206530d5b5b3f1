/** Draws an enemy's states. Each has its own shape and place, so that none depends on colour. */

import { isBoss } from "../model/kinds.ts";
import { Status } from "../model/snapshot.ts";
import type { Context } from "./art.ts";
import type { EnemyPose } from "./enemy-pose.ts";

/** The frames of a bubble or a block of ice. */
const Pane = { edge: 0, film: 1 };
/** Pixels of a body's width for each flame, and for each clump of rime. */
const FLAME_PITCH = 7;
const RIME_PITCH = 12;

export function drawStatus(context: Context, pose: EnemyPose): void {
  const { painter, atlas, time } = context;
  const { id, status, style, x, bottom } = pose;
  const { width, height } = style;
  const shoulder = bottom - height * 0.75;
  if (status & Status.cracked) atlas.draw(painter, "enemy-crack", 0, x + width / 2 + 3, shoulder);
  if (status & Status.burning) drawFlames(context, pose);
  if (status & Status.frozen) {
    atlas.stand(painter, style.ice, Pane.film, x, bottom + 1, { opacity: 0.4 });
    atlas.stand(painter, style.ice, Pane.edge, x, bottom + 1);
  } else if (status & Status.chilled) {
    atlas.draw(painter, "enemy-snowflake", time * 2 + id, x - width / 2 - 2, shoulder);
  }
  if (status & Status.brittle) {
    const clumps = Math.round(width / RIME_PITCH);
    for (let clump = 0; clump < clumps; clump++) {
      const right = (clump - (clumps - 1) / 2) * RIME_PITCH;
      atlas.stand(painter, "enemy-rime", 0, x + right, bottom + 2);
    }
  }
}

function drawFlames({ painter, atlas, time }: Context, { id, style, x, bottom }: EnemyPose): void {
  const flames = Math.round(style.width / FLAME_PITCH);
  for (let flame = 0; flame < flames; flame++) {
    const right = (flame - (flames - 1) / 2) * FLAME_PITCH + 1;
    const up = style.height * (flame % 2 ? 0.3 : 0.5);
    atlas.stand(painter, "enemy-flame", time * 10 + id + flame, x + right, bottom - up);
  }
}

/** It fades as it weakens. */
export function drawShield({ painter, atlas }: Context, pose: EnemyPose, isStruck: boolean): void {
  const { kind, style, shield, status, x, bottom, emerged } = pose;
  const bubble = isBoss(kind) ? "bubble-large" : "bubble-small";
  const y = bottom - style.height / 2;
  const strength = (0.45 + 0.55 * shield) * (status & Status.hidden ? 0.5 : 1) * emerged;
  atlas.draw(painter, bubble, Pane.film, x, y, isStruck ? 0.6 : 0.25 * strength);
  atlas.draw(painter, bubble, Pane.edge, x, y, isStruck ? 1 : strength);
}
