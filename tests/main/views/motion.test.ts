/** Each game's real view draws the autopilot's round, for a painter that only takes notes. */

import { describe, expect, test, vi } from "vitest";
import { GAMES } from "../../../src/games/registry.ts";
import { Atlas } from "../../../src/main/render/atlas.ts";
import { proportionsOf } from "../../../src/main/render/painter.ts";
import { Shake } from "../../../src/main/render/shake.ts";
import { loadViewKit } from "../../../src/main/views/load-view.ts";
import { LiveSession } from "../../../src/worker/core/live-session.ts";
import { loadDefinition } from "../../../src/worker/load-game.ts";
import { PROFILES } from "../../games/profiles.ts";
import { accepted, configFor, setupFor } from "../../worker/rounds.ts";
import "./no-canvas.ts";

const motion = vi.hoisted(() => ({ isReduced: false }));
vi.mock("../../../src/main/platform/device-features.ts", () => ({
  reducesMotion: () => motion.isReduced,
}));
vi.mock("../../../src/main/audio/bank.ts", () => ({ Bank: class {} }));
vi.mock("../../../src/main/views/canvas-painter.ts", () => ({
  canvasPainter: () => ({ isBaking: true, offset() {}, draw() {} }),
}));

const [SECONDS, FRAMES_A_SECOND] = [30, 20];
/** Of the field: a quarter of its central ninth, which is about what WCAG calls large. */
const LARGE = 1 / 36;

const ROUNDS = Object.entries(PROFILES).flatMap(([id, profile]) =>
  profile.motion.map((round) => ({ id, ...round })),
);

/** For each frame, the share of the field that each sprite covers; and how often it all shook. */
async function watch(id, level, isReduced) {
  motion.isReduced = isReduced;
  const mode = GAMES[id].demo?.mode;
  const game = await loadDefinition(id, mode);
  const setup = setupFor(id, game, { level, mode, players: mode ? 2 : 1 });
  const seats = configFor(id, setup).seats.map((seat) => ({ ...seat, computer: true }));
  const session = accepted(LiveSession.start(game, { ...configFor(id, setup), seats }));
  session.attachAutopilots(await game.loadAutopilot());
  const view = await (await loadViewKit(id)).createView(setup, []);
  const { aspect, artHeight } = proportionsOf(view.size, true);
  const painter = { width: aspect * artHeight, offset() {}, draw() {} };
  const seen = { frames: [], shakes: 0 };

  Atlas.prototype.place = function (target, name, frame, _x, _y, opacity = 1, ...size) {
    // What is baked is placed once and then stays in sight, so it is no flash.
    if (target.isBaking) return;
    const [, , ...own] = this.region(name, frame);
    const area = Math.abs(size[0] ?? own[0]) * (size[1] ?? own[1]);
    const covered = seen.frames.at(-1);
    if (!covered || opacity <= 0) return;
    covered[name] = (covered[name] ?? 0) + (area * opacity) / (painter.width * artHeight);
  };
  const { apply } = Shake.prototype;
  const shaking = vi.spyOn(Shake.prototype, "apply").mockImplementation(function (_, time) {
    apply.call(this, { offset: () => seen.shakes++ }, time);
  });

  view.accept(session.currentFrame());
  for (let frame = 1; frame <= SECONDS * FRAMES_A_SECOND && !session.run.result; frame++) {
    const due = (frame * game.ticksPerSecond) / FRAMES_A_SECOND;
    const ticks = Math.ceil(due) - session.run.tick;
    if (ticks > 0) view.accept(session.advance(ticks, []));
    seen.frames.push({});
    view.draw(painter, 1 - (Math.ceil(due) - due), frame / FRAMES_A_SECOND);
  }
  shaking.mockRestore();
  return { ...seen, sprites: [...new Set(seen.frames.flatMap(Object.keys))] };
}

/** The most times in one second that a cover grows by a large area, having shrunk by one. */
function flashRate(covers: number[]): number {
  const flashes = [];
  let [extreme, sense] = [covers[0], -1];
  for (const [frame, cover] of covers.entries()) {
    const change = (cover - extreme) * sense;
    if (change <= 0 && change > -LARGE) continue;
    if (change < 0) sense = -sense;
    if (change < 0 && sense > 0) flashes.push(frame);
    extreme = cover;
  }
  const within = (first) => flashes.filter((one) => one >= first && one < first + FRAMES_A_SECOND);
  return Math.max(0, ...flashes.map((first) => within(first).length));
}

test("the measure of flashing counts a strobe", () => {
  const strobe = Array.from({ length: 40 }, (_, frame) => (frame % 4 < 2 ? 0 : 0.5));
  expect(flashRate(strobe)).toBe(5);
});

describe.each(ROUNDS)("$id, level $level", async ({ id, level, restless, shakes }) => {
  const usual = await watch(id, level, false);
  const reduced = await watch(id, level, true);

  test("reduced motion stops the shaking, the flashes and the drifting", () => {
    const isRestless = (name) => restless?.test(name);
    if (restless) expect(usual.sprites.filter(isRestless)).not.toEqual([]);
    expect(reduced.sprites.filter(isRestless)).toEqual([]);
    expect(reduced.shakes).toBe(0);
    if (shakes) expect(usual.shakes).toBeGreaterThan(0);
  });

  test("nothing large flashes more than three times a second", () => {
    const rateOf = (name) => flashRate(usual.frames.map((covered) => covered[name] ?? 0));
    expect(usual.sprites.filter((name) => rateOf(name) > 3)).toEqual([]);
  });
});
