/** Who takes part in the round that an address asks for. */

import { Failure } from "../../../main/failure.ts";
import type { Wish } from "../../../main/round/terms.ts";
import { randomSeed } from "../../../main/round/terms.ts";
import { refreshWorks } from "../../../main/storage/works.ts";
import type { Work } from "../../../shared/formats/work.ts";
import { nameOf } from "../../../ui/parts/round-summary.ts";
import type { Query } from "../../../ui/routing/addresses.ts";
import { existingLevel } from "../../modes.ts";
import { DRIVE, MATCH } from "../info.ts";
import { lessonSource, OPPONENTS, type RivalId, rivalSource } from "../model/bot-library.ts";
import { LESSONS } from "../model/lessons.ts";
import { MAX_TANKS } from "../model/level.ts";
import { type LookName, lookOfBot } from "../model/looks.ts";
import { distinctNames } from "../model/names.ts";
import { arenaText, lessonText } from "../text/index.ts";
import { ownBots } from "./workshop/roster.ts";

interface Entrant {
  name: string;
  source: string;
  identity?: LookName;
}

const USUAL_BOTS = { [MATCH]: OPPONENTS.join(), [DRIVE]: "dice,sentry,hunter" };

export async function withLineUp(wish: Wish, { bots }: Query): Promise<Wish> {
  const works = await refreshWorks();
  // Two people who ask for a match want to take part in it.
  const mode = wish.mode === MATCH && wish.seats.length > 1 ? DRIVE : wish.mode;
  if (mode !== MATCH && mode !== DRIVE) {
    const level = existingLevel("arena", { level: wish.level }, wish.seed ?? randomSeed());
    return withEntrants({ ...wish, level, mode: undefined, seats: [] }, classOf(level, works));
  }
  const seats = mode === DRIVE ? wish.seats : [];
  const ids = (bots || USUAL_BOTS[mode]).split(",").slice(0, MAX_TANKS - seats.length);
  const entrants = ids.map((id) => entrantOf(id, works));
  if (seats.length + entrants.length === 1) entrants.push(rival("dice"));
  return withEntrants({ ...wish, level: 1, mode, seats }, entrants);
}

function classOf(lesson: number, works: readonly Work[]): Entrant[] {
  const code = works.find(({ id }) => id === `lesson-${lesson}`)?.text;
  const pupil = { name: arenaText.pupil, source: code ?? lessonSource(lesson, "start") };
  return [pupil, ...(LESSONS[lesson - 1]?.rivals ?? []).map(rival)];
}

function rival(id: RivalId): Entrant {
  return { name: lessonText.rivals[id].name, source: rivalSource(id), identity: id };
}

function entrantOf(id: string, works: readonly Work[]): Entrant {
  const opponent = OPPONENTS.find((one) => one === id);
  if (opponent) return rival(opponent);
  const bot = ownBots(works).find((one) => one.id === id);
  if (!bot) throw new Failure({ kind: "missing-work" });
  return { name: bot.name, source: bot.source, identity: lookOfBot(id) };
}

/** Bots of one name are numbered from the second on. */
function withEntrants(wish: Wish, entrants: readonly Entrant[]): Wish {
  const names = distinctNames([...wish.seats.map(nameOf), ...entrants.map(({ name }) => name)]);
  const identities = [...wish.seats.map(() => undefined), ...entrants.map((bot) => bot.identity)];
  const sources = entrants.map(({ source }) => source);
  return { ...wish, difficulty: "normal", names, identities, sources };
}
