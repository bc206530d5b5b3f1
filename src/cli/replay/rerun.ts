import { accept } from "../../shared/checked.ts";
import type { Loaded } from "../../shared/formats/format.ts";
import type { Replay } from "../../shared/formats/replay.ts";
import type { Standing } from "../../shared/standings.ts";
import { parseReplay } from "../../worker/core/recording.ts";
import { verify } from "../../worker/core/verify.ts";
import { findDefinition } from "../../worker/load-game.ts";

/** Verifies a replay, and returns the standings that the rules give it: null if it is unfinished. */
export async function rerun(replay: Replay): Promise<Loaded<Standing[] | null>> {
  const game = await findDefinition(replay);
  if (!game.ok) return game;
  const parsed = parseReplay(game.value, replay);
  const run = parsed.ok ? verify(parsed.value) : parsed;
  return run.ok ? accept(game.value.result(run.value.state)?.standings ?? null) : run;
}
