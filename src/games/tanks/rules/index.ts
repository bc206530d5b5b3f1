/** Hands each call to the rules of the round's mode. */

import * as v from "valibot";
import type { BaseSetup } from "../../../shared/round.ts";
import type { AutopilotFactory, GameDefinition } from "../../../worker/core/definition.ts";
import { isContestMode } from "../model/contest/modes.ts";
import { coOp } from "./co-op.ts";
import { contest } from "./contest/index.ts";

interface Moded {
  mode?: string | undefined;
}

type Rules = GameDefinition<unknown, BaseSetup, { setup: Moded }>;

function rulesOf({ mode }: Moded): Rules {
  return isContestMode(mode) ? contest : coOp;
}

const tanks: Rules = {
  rulesVersion: coOp.rulesVersion,
  ticksPerSecond: coOp.ticksPerSecond,
  setupSchema: v.lazy((setup) => rulesOf(Object(setup)).setupSchema),
  prepare: (request) => rulesOf(request).prepare(request),
  create: (setup, seed) => rulesOf(setup).create(setup, seed),
  step: (state, actions, events) => rulesOf(state.setup).step(state, actions, events),
  snapshot: (state) => rulesOf(state.setup).snapshot(state),
  result: (state) => rulesOf(state.setup).result(state),
  status: (state) => rulesOf(state.setup).status(state),
  visible: (state) => rulesOf(state.setup).visible(state),
  async loadAutopilot() {
    const [partner, rival]: [AutopilotFactory, AutopilotFactory] = await Promise.all([
      coOp.loadAutopilot(),
      contest.loadAutopilot(),
    ]);
    return (setup, player, options) =>
      (isContestMode(setup.mode) ? rival : partner)(setup, player, options);
  },
};

export default tanks;
