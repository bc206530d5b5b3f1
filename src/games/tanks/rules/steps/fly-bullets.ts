/** Moves all bullets in substeps, so that none tunnels through a wall, a tank or another bullet. */

import { BULLET_RADIUS, separation } from "../../model/geometry.ts";
import { NO_PLAYER } from "../../model/snapshot.ts";
import { CANCEL_REACH } from "../reach.ts";
import type { Battle, Bullet, Events, TankState } from "../state.ts";
import { HEADING_X, HEADING_Y } from "../units.ts";
import { hitTanks } from "./hit-tanks.ts";
import { hitTerrain } from "./hit-terrain.ts";
import { gunRange, isHeard } from "./horizon.ts";

export function flyBullets(state: TankState, events: Events): void {
  const sideOf = (player: number) => Number(player === NO_PLAYER);
  advanceBullets(state, (bullet) => {
    cancelOpposing(state, bullet, sideOf, events);
    if (!bullet.spent) hitTerrain(state, bullet, events);
    if (!bullet.spent) hitTanks(state, bullet, events);
    if (!bullet.spent) fallAtRange(state, bullet, events);
  });
}

/** `collide` is called for each live bullet after each substep. */
export function advanceBullets(state: Battle, collide: (bullet: Bullet) => void): void {
  const fastest = state.bullets.reduce((most, { speed }) => Math.max(most, speed), 0);
  const hops = Math.ceil(fastest / BULLET_RADIUS);
  for (let hop = 0; hop < hops; hop++) {
    for (const bullet of state.bullets) {
      // The remainder of the division is shared out among the hops.
      const distance = Math.floor((bullet.speed + hop) / hops);
      bullet.x += Math.trunc(distance * (HEADING_X[bullet.heading] ?? 0));
      bullet.y += Math.trunc(distance * (HEADING_Y[bullet.heading] ?? 0));
    }
    for (const bullet of state.bullets) if (!bullet.spent) collide(bullet);
    state.bullets = state.bullets.filter((bullet) => !bullet.spent);
  }
}

/** A gun with a bullet in flight cannot fire, so a miss must not fly the length of a large map. */
function fallAtRange(state: TankState, bullet: Bullet, events: Events): void {
  const { x, y, player, from } = bullet;
  if (separation(bullet, from) < gunRange(state, player)) return;
  bullet.spent = true;
  if (isHeard(state, bullet)) events.oneShot("edge", { x, y, player });
}

export function cancelOpposing(
  state: Battle,
  bullet: Bullet,
  sideOf: (player: number) => number,
  events: Events,
): void {
  const opponent = state.bullets.find(
    (other) =>
      !other.spent &&
      sideOf(other.player) !== sideOf(bullet.player) &&
      separation(other, bullet) < CANCEL_REACH,
  );
  if (!opponent) return;
  bullet.spent = true;
  opponent.spent = true;
  events.oneShot("cancel", { x: bullet.x, y: bullet.y });
}
