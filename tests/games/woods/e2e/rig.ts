/** Out of the Woods: its addresses, its heroes, and what each touch control must do to them. */

import type { Hero, WoodsState } from "../../../../src/games/woods/rules/state.ts";
import { type Arcade, eventually } from "../../../e2e/rig/arcade.ts";
import { crankTo } from "../../../e2e/rig/crank.ts";
import type { Thumb, Thumbs } from "../../../e2e/rig/thumbs.ts";

export function levelAddress(level: number, { players = 1, seed = 1, difficulty = "normal" } = {}) {
  return `#/woods/play?level=${level}&players=${players}&seed=${seed}&difficulty=${difficulty}`;
}

export async function stateOf(arcade: Arcade): Promise<WoodsState> {
  return (await arcade.round<WoodsState>()).state;
}

export async function heroOf(arcade: Arcade): Promise<Hero> {
  const [hero] = (await stateOf(arcade)).heroes;
  if (!hero) throw new Error("There is no hero");
  return hero;
}

export async function runByStick(arcade: Arcade, thumbs: Thumbs, way: "left" | "right") {
  const { x } = await heroOf(arcade);
  const thumb = await thumbs.steer(arcade.control("p1-stick"), way);
  await eventually(async () => Math.sign((await heroOf(arcade)).x - x), `running ${way}`).toBe(
    way === "left" ? -1 : 1,
  );
  await thumb.lift();
  await eventually(() => heroOf(arcade)).toMatchObject({ vx: 0, grounded: true });
}

/**
 * Holds Jump until the hero has risen. The page itself looks on every frame, because a
 * jump can be over between two looks from outside.
 */
export async function jumpByButton(arcade: Arcade, thumbs: Thumbs): Promise<void> {
  const { y } = await heroOf(arcade);
  const isShown = ({ heroes }: WoodsState) => heroes.some((hero) => hero.y < y);
  const film = await arcade.page.evaluateHandle(() => {
    const film = { isRunning: true, states: [] as WoodsState[] };
    void (async () => {
      while (film.isRunning) {
        const round = await window.arcade.inspect();
        if (round) film.states.push(round.state as WoodsState);
        await new Promise(requestAnimationFrame);
      }
    })();
    return film;
  });
  const thumb = await thumbs.press(arcade.control("p1-jump"));
  const newStates = () => film.evaluate(({ states }) => JSON.stringify(states.splice(0)));
  await eventually(async () => JSON.parse(await newStates()).some(isShown), "a jump").toBe(true);
  await film.evaluate((film) => void Object.assign(film, { isRunning: false }));
  await thumb.lift();
}

/** Plays runs of a route from the present tick, with a thumb on each control that they hold. */
export async function followByTouch(arcade: Arcade, thumbs: Thumbs, runs: readonly string[]) {
  const down = new Map<string, Thumb>();
  const touch = (action: string) =>
    action === "left" || action === "right"
      ? thumbs.steer(arcade.control("p1-stick"), action)
      : thumbs.press(arcade.control(`p1-${action}`));
  let { tick } = await arcade.round();
  for (const run of runs) {
    const [length, ...held] = run.split(" ");
    for (const [action, thumb] of down) {
      if (!held.includes(action) && down.delete(action)) await thumb.lift();
    }
    for (const action of held) if (!down.has(action)) down.set(action, await touch(action));
    tick += Number(length);
    await crankTo(arcade, tick);
  }
  await thumbs.liftAll();
}
