import type { RoundConfig } from "../../shared/formats/replay.ts";
import { peopleOf } from "../../shared/round.ts";
import type { Autopilot, AutopilotFactory } from "./definition.ts";

/** The autopilot for one action list of a round. */
export function autopilotFor(
  create: AutopilotFactory,
  { setup, seats, seed }: RoundConfig,
  seat: number,
): Autopilot {
  return create(setup, seat, {
    isUnattended: peopleOf(seats).length === 0,
    computers: seats.flatMap(({ computer }, other) => (computer ? other : [])),
    strength: seats[seat]?.strength ?? setup.difficulty,
    seed,
  });
}
