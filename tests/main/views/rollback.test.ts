/** Each game's real view is shown a wrong prediction, and then what really happened. */

import { expect, test, vi } from "vitest";
import { GAMES } from "../../../src/games/registry.ts";
import { Atlas } from "../../../src/main/render/atlas.ts";
import { proportionsOf } from "../../../src/main/render/painter.ts";
import { loadViewKit } from "../../../src/main/views/load-view.ts";
import { oneShotsIn } from "../../../src/main/views/one-shots.ts";
import { withOwnEvents } from "../../../src/main/views/personal-events.ts";
import { LiveSession } from "../../../src/worker/core/live-session.ts";
import { loadDefinition } from "../../../src/worker/load-game.ts";
import { PROFILES } from "../../games/profiles.ts";
import { accepted, configFor, mashButtons, range, setupFor } from "../../worker/rounds.ts";
import "./no-canvas.ts";

vi.mock("../../../src/main/platform/device-features.ts", () => ({ reducesMotion: () => true }));
vi.mock("../../../src/main/audio/bank.ts", () => ({ Bank: class {} }));
vi.mock("../../../src/main/views/canvas-painter.ts", () => ({
  canvasPainter: () => ({ isBaking: true, offset() {}, draw() {} }),
}));

/** The wrong prediction is far longer than a real one, so that it holds deaths and defeats. */
const SECONDS = { wrong: 12, settling: 6 };

const ROUNDS = Object.entries(PROFILES).flatMap(([id, { motion }]) =>
  motion.map(({ level }) => ({ id, level })),
);

test.each(ROUNDS)(
  "$id, level $level: nothing is left of what never happened",
  async ({ id, level }) => {
    const game = await loadDefinition(id, GAMES[id].demo?.mode);
    const setup = setupFor(id, game, { level, mode: GAMES[id].demo?.mode, players: 2 });
    const rate = game.ticksPerSecond * (GAMES[id].pace?.(setup) ?? 1);
    const config = configFor(id, setup);
    const kit = await loadViewKit(id);
    const [misled, told] = [await kit.createView(setup, [1]), await kit.createView(setup, [1])];
    const { aspect, artHeight } = proportionsOf(told.size, true);
    const painter = { width: aspect * artHeight, offset() {}, draw() {} };
    let sprites: string[] = [];
    Atlas.prototype.place = (target, name, _frame, _x, _y, opacity = 1) => {
      if (!target.isBaking && opacity > 0) sprites.push(name);
    };
    const show = (view, frame) => {
      sprites = [];
      view.accept(frame);
      view.draw(painter, 1, frame.tick / rate);
      return sprites.sort();
    };

    const wrong = accepted(LiveSession.start(game, config));
    show(misled, wrong.currentFrame());
    for (const lists of mashButtons(id, setup, SECONDS.wrong * rate, 3))
      show(misled, { ...wrong.advance(1, lists), result: null });

    const seats = config.seats.map((seat) => ({ ...seat, computer: true }));
    const right = accepted(LiveSession.start(game, { ...config, seats }));
    right.attachAutopilots(await game.loadAutopilot());
    right.advance(wrong.run.tick, []);
    const truth = { ...right.currentFrame(), terrain: game.snapshot(right.run.state).terrain };
    show(told, truth);
    show(misled, { ...truth, corrected: truth.entities });

    // Particles are scattered at random, so neither view is given any more of them.
    const pictures = range(SECONDS.settling * rate).map(() => {
      const frame = { ...right.advance(1, []), events: [] };
      return [show(misled, frame), show(told, frame)];
    });
    const [seen, expected] = pictures.at(-1);
    expect(expected).not.toEqual([]);
    expect(seen).toEqual(expected);
  },
);

const shot = (name: string, tick: number, player?: number) => ({
  kind: "one-shot",
  name,
  tick,
  player,
});

test("a one-shot that is learned of late begins now, and others on time", () => {
  const shots = oneShotsIn([shot("late", 70), shot("prompt", 103)], 10, 100);
  expect(shots.map(({ began }) => began)).toEqual([10, 10.2]);
});

test("a personal one-shot reaches only its player's device", () => {
  const events = [shot("refuse", 1, 0), shot("refuse", 1, 1), shot("build", 1, 0)];
  expect(withOwnEvents({ events }, { personal: ["refuse"] }, [1]).events).toEqual(events.slice(1));
});
