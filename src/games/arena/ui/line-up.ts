/** Resolves a round's entrants from its address. */

import { Failure } from "../../../main/failure.ts";
import type { RoundOptions } from "../../../main/round/prepare-round.ts";
import { randomSeed } from "../../../main/round/prepare-round.ts";
import { refreshUserFiles } from "../../../main/storage/user-files.ts";
import type { UserFile } from "../../../shared/formats/user-file.ts";
import type { Query } from "../../../ui/routing/addresses.ts";
import { existingLevel } from "../../levels.ts";
import { DRIVE, MATCH } from "../info.ts";
import { OPPONENTS, type RivalId, rivalSource } from "../model/bot-library.ts";
import { LESSONS } from "../model/lessons.ts";
import { MAX_TANKS } from "../model/level.ts";
import { type LookName, lookOfBot } from "../model/looks.ts";
import { distinctNames } from "../model/names.ts";
import { STORED_PUPIL_NAME, storedDriverName, storedRivalName } from "../model/stored-names.ts";
import { lessonCode } from "../text/commented-code.ts";
import { ownBots } from "./workshop/roster.ts";

interface Entrant {
  name: string;
  source: string;
  identity?: LookName;
}

const USUAL_BOTS = { [MATCH]: OPPONENTS.join(), [DRIVE]: "dice,sentry,hunter" };

/** Reads the `bots` parameter. Only two drivers or more can do without any. */
export function botIds(mode: keyof typeof USUAL_BOTS, people: number, bots?: string): string[] {
  if (bots === "" && people > 1) return [];
  return (bots || USUAL_BOTS[mode]).split(",").slice(0, MAX_TANKS - people);
}

export async function withLineUp(options: RoundOptions, { bots }: Query): Promise<RoundOptions> {
  const userFiles = await refreshUserFiles();
  // Several people who ask for a match want to take part in it.
  const mode = options.mode === MATCH && options.seats.length > 1 ? DRIVE : options.mode;
  if (mode !== MATCH && mode !== DRIVE) {
    const level = existingLevel("arena", { level: options.level }, options.seed ?? randomSeed());
    return withEntrants(
      { ...options, level, mode: undefined, seats: [] },
      lessonEntrants(level, userFiles),
    );
  }
  const seats = mode === DRIVE ? options.seats : [];
  const ids = botIds(mode, seats.length, bots);
  const entrants = ids.map((id) => entrantOf(id, userFiles));
  if (seats.length + entrants.length === 1) entrants.push(rival("dice"));
  return withEntrants({ ...options, level: 1, mode, seats }, entrants);
}

function lessonEntrants(lesson: number, userFiles: readonly UserFile[]): Entrant[] {
  const code = userFiles.find(({ id }) => id === `lesson-${lesson}`)?.text;
  const pupil = { name: STORED_PUPIL_NAME, source: code ?? lessonCode(lesson, "start") };
  return [pupil, ...(LESSONS[lesson - 1]?.rivals ?? []).map(rival)];
}

function rival(id: RivalId): Entrant {
  return { name: storedRivalName(id), source: rivalSource(id), identity: id };
}

function entrantOf(id: string, userFiles: readonly UserFile[]): Entrant {
  const opponent = OPPONENTS.find((one) => one === id);
  if (opponent) return rival(opponent);
  const bot = ownBots(userFiles).find((one) => one.id === id);
  if (!bot) throw new Failure({ kind: "missing-file" });
  return { name: bot.name, source: bot.source, identity: lookOfBot(id) };
}

/** Bots of one name are numbered from the second on. */
function withEntrants(options: RoundOptions, entrants: readonly Entrant[]): RoundOptions {
  const drivers = options.seats.map((_, seat) => storedDriverName(options.seats, seat));
  const names = distinctNames([...drivers, ...entrants.map(({ name }) => name)]);
  const identities = [
    ...options.seats.map(() => undefined),
    ...entrants.map((bot) => bot.identity),
  ];
  const sources = entrants.map(({ source }) => source);
  // It is the strength of computer drivers, and means nothing to bots.
  const difficulty = options.mode === DRIVE ? options.difficulty : "normal";
  return { ...options, difficulty, names, identities, sources };
}
