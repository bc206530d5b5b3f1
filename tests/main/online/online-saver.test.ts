import { beforeEach, expect, test, vi } from "vitest";
import { MAX_TICKS } from "../../../src/shared/formats/replay.ts";
import { LiveSession } from "../../../src/worker/core/live-session.ts";
import { loadDefinition } from "../../../src/worker/load-game.ts";
import { createSimulation } from "../../../src/worker/simulation.ts";
import { accepted, builtInLevel, configFor, setupFor } from "../../worker/rounds.ts";
import { newDevice, openTab } from "../storage/device.ts";

const worker = createSimulation();
vi.mock("../../../src/main/input/device.ts", () => ({ latestDevice: () => "keyboard" }));
vi.mock("../../../src/main/simulation/client.ts", () => ({
  simulation: () => ({ call: async (ask) => ask(worker) }),
}));
vi.mock("../../../src/main/simulation/levels.ts", () => ({
  loadLevel: async (game, choice) =>
    builtInLevel(game, await loadDefinition(game, choice.mode), choice),
}));

beforeEach(newDevice);

/** Plays an online round from the first seat, stores it, and returns its result. */
async function play(game, request, ticks = MAX_TICKS) {
  const definition = await loadDefinition(game, request.mode);
  const asked = { players: 2, difficulty: "easy", isOnline: true, ...request };
  const config = configFor(game, setupFor(game, definition, asked));
  const seats = config.seats.map((seat) => ({ ...seat, computer: true }));
  const session = accepted(LiveSession.start(definition, { ...config, seats }));
  session.attachAutopilots(await definition.loadAutopilot()).advance(ticks, []);
  const { replay, status, result } = session.save();
  const { OnlineSaver } = await import("../../../src/main/online/online-saver.ts");
  const saver = new OnlineSaver({ id: `level-${request.level}`, config }, [0], undefined);
  await saver.store({ replay: { ...replay, seats: config.seats }, status, result });
  return result;
}

const waitingTicks = ({ library }) =>
  library.value.rounds.flatMap(({ shelf, ticks }) => (shelf === "suspended" ? [ticks] : []));

test.each(["tanks", "woods"])(
  "%s: the next level waits under Continue, until the room goes on to it",
  async (game) => {
    const tab = await openTab();
    const { carry } = await play(game, { level: 1 });
    expect(waitingTicks(tab)).toEqual([0]);
    await play(game, { level: 2, carry }, 360);
    expect(waitingTicks(tab)).toEqual([360]);
  },
);

test("playing that level afresh leaves the run that waits, with its lives and score", async () => {
  const tab = await openTab();
  await play("tanks", { level: 1 });
  await play("tanks", { level: 2 }, 360);
  expect(waitingTicks(tab).toSorted()).toEqual([0, 360]);
});
