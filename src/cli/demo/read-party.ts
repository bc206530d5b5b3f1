import type { Mode } from "../../shared/game-info.ts";
import { type Party, partyOfSize } from "../../shared/party.ts";
import { DIFFICULTIES, MAX_PLAYERS } from "../../shared/round.ts";
import type { FlagReader } from "../flag-reader.ts";
import { cliText } from "../text.ts";

/** The computers that `--players` and `--strengths` ask for. Either flag implies the other. */
export function readParty(
  read: FlagReader,
  { players, contest }: Mode,
  flags: { players?: string; strengths?: string },
): Party {
  const subject = "--strengths";
  const strengths = flags.strengths
    ?.split(",")
    .map((name) => read.choice(subject, name.trim(), DIFFICULTIES));
  // Where only bots play, any count is accepted and none applies.
  const [min, max] = [Math.max(players.min, 1), players.max || MAX_PLAYERS];
  const implied = Math.min(Math.max(strengths?.length ?? 0, min), max);
  const count = read.between("--players", flags.players ?? String(implied), min, max);
  if (!strengths) return partyOfSize(count, 0);
  if (!contest) read.faults.push({ subject, cause: cliText.demo.notAContest });
  else if (strengths.length !== count) {
    read.faults.push({ subject, cause: cliText.demo.strengthCount(strengths.length, count) });
  }
  return strengths;
}
