/** A real match, whose frames are handed to a playback and its flights as the view hands them. */

import { Flights } from "../../../../src/main/views/arena/flights.ts";
import { Playback } from "../../../../src/main/views/arena/playback.ts";
import { EntityType, ONE_SHOTS } from "../../../../src/shared/games/arena/snapshot.ts";
import { arena } from "../../../../src/worker/games/arena/definition.ts";
import { match } from "../../../worker/games/arena/match.ts";

export function watch(starts) {
  const played = match(starts);
  const playback = new Playback(played.state.setup);
  const flights = new Flights(played.state.setup.tuning.shell.speed);
  const show = () => {
    const { tick } = played.state;
    const events = ONE_SHOTS.flatMap(played.heard)
      .filter((event) => event.tick > playback.end)
      .map((event) => ({ kind: "one-shot", ...event }));
    playback.accept({ ...arena.snapshot(played.state), tick, events, result: played.result() });
    flights.accept(playback.ofType(EntityType.shell));
  };
  show();
  return {
    ...played,
    playback,
    flights,
    /** Plays some ticks, and shows them as one frame. */
    frame(ticks, ...lists) {
      played.run(ticks, ...lists);
      show();
    },
  };
}
