import { afterEach, expect, test, vi } from "vitest";
import tanks from "../../src/games/tanks/rules/index.ts";
import { createSimulation } from "../../src/worker/simulation.ts";
import { replay } from "../shared/formats/samples.ts";
import { accepted } from "./rounds.ts";

afterEach(() => void vi.restoreAllMocks());

test("a replay that has just been verified is watched without being run again", async () => {
  const simulation = createSimulation();
  const kept = accepted(await simulation.verify(replay)).replay;
  const step = vi.spyOn(tanks, "step");
  const { session, frame } = accepted(await simulation.open({ kind: "watch", replay: kept }));
  expect(step).not.toHaveBeenCalled();
  expect(frame.tick).toBe(0);
  simulation.seek(session, replay.ticks);
  expect(simulation.save(session).replay).toEqual(replay);
});

test("another replay is verified in its own right", async () => {
  const simulation = createSimulation();
  accepted(await simulation.verify(replay));
  const reseeded = await simulation.open({ kind: "watch", replay: { ...replay, seed: 8 } });
  expect(reseeded.problems).toMatchObject([{ code: "bad-checkpoint" }]);
});

test("a round's input alone rebuilds its replay", async () => {
  const { ticks, tracks } = replay;
  const save = accepted(await createSimulation().rebuild(replay, { ticks, tracks }));
  expect(save.replay).toEqual(replay);
});
