import { expect, test } from "vitest";
import { DRIVE } from "../../../../src/games/arena/info.ts";
import { createAutopilot } from "../../../../src/games/arena/rules/autopilot.ts";
import arena from "../../../../src/games/arena/rules/index.ts";
import { LiveSession } from "../../../../src/worker/core/live-session.ts";
import { accepted, configFor, setupFor } from "../../../worker/rounds.ts";

test.each([false, true])("the autopilot drives bots only when told to (%s)", (drivesBots) => {
  const setup = setupFor("arena", arena, { mode: DRIVE, names: ["person", "one", "other"] });
  const session = accepted(LiveSession.start(arena, configFor("arena", setup)));
  session.attachAutopilots(createAutopilot, drivesBots).advance(1, []);
  expect(session.run.actions.map(({ length }) => length > 0)).toEqual([
    false,
    drivesBots,
    drivesBots,
  ]);
});
