/**
 * Finds what is wrong with the text of a replay file or link. One that fails its checksum is still
 * re-run, because the first bad checkpoint tells where it was changed.
 */

import { readFile } from "../../shared/formats/file.ts";
import type { Loaded } from "../../shared/formats/format.ts";
import { readLink } from "../../shared/formats/link.ts";
import type { FormatProblem } from "../../shared/formats/problems.ts";
import { REPLAY, type Replay } from "../../shared/formats/replay.ts";
import type { Standing } from "../../shared/standings.ts";
import { rerun } from "./rerun.ts";

export interface ReplayCheck {
  /** Null if the text could not be read as a replay at all. */
  replay: Replay | null;
  problems: FormatProblem[];
  /** Null unless it plays out to its end. */
  standings: Standing[] | null;
}

export async function checkReplay(text: string): Promise<ReplayCheck> {
  const strict = readFileOrLink(text, { ignoreChecksum: false });
  const isAltered = hasProblem(strict, "altered");
  const loaded = isAltered ? readFileOrLink(text, { ignoreChecksum: true }) : strict;
  const outcome = loaded.ok ? await rerun(loaded.value) : loaded;
  return {
    replay: loaded.ok ? loaded.value : null,
    problems: [...(isAltered ? problemsOf(strict) : []), ...problemsOf(outcome)],
    standings: outcome.ok ? outcome.value : null,
  };
}

function readFileOrLink(text: string, options: { ignoreChecksum: boolean }): Loaded<Replay> {
  const file = readFile(REPLAY, text, options);
  if (!hasProblem(file, "not-json")) return file;
  const link = readLink(text, options);
  return hasProblem(link, "not-a-link") ? file : link;
}

function problemsOf(loaded: Loaded<unknown>): readonly FormatProblem[] {
  return loaded.ok ? [] : loaded.problems;
}

function hasProblem(loaded: Loaded<unknown>, wanted: FormatProblem["code"]): boolean {
  return problemsOf(loaded).some(({ code }) => code === wanted);
}
