/** A real match, whose frames are handed to a playback and its flights as the view hands them. */

import { EntityType, ONE_SHOTS } from "../../../../src/games/arena/model/snapshot.ts";
import arena from "../../../../src/games/arena/rules/index.ts";
import { Playback } from "../../../../src/games/arena/view/playback.ts";
import { ShellTrails } from "../../../../src/games/arena/view/shell-trails.ts";
import { match } from "../rules/match.ts";

export function watch(starts) {
  const played = match(starts);
  const playback = new Playback(played.state.setup);
  const trails = new ShellTrails(played.state.setup.tuning.shell.speed);
  const show = () => {
    const { tick } = played.state;
    const events = ONE_SHOTS.flatMap(played.heard)
      .filter((event) => event.tick > playback.end)
      .map((event) => ({ kind: "one-shot", ...event }));
    playback.accept({ ...arena.snapshot(played.state), tick, events, result: played.result() });
    trails.accept(playback.ofType(EntityType.shell));
  };
  show();
  return {
    ...played,
    playback,
    trails,
    /** Plays some ticks, and shows them as one frame. */
    frame(ticks, ...lists) {
      played.run(ticks, ...lists);
      show();
    },
  };
}
