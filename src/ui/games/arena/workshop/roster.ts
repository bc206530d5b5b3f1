/** The bots on this device: the player's own, which are works, and the built-in opponents. */

import { library } from "../../../../main/storage/library.ts";
import { newId } from "../../../../main/storage/new-id.ts";
import { saveWork } from "../../../../main/storage/works.ts";
import { MAX_WORK_NAME_LENGTH, type Work } from "../../../../shared/formats/work.ts";
import { OPPONENTS, rivalSource } from "../../../../shared/games/arena/bot-library.ts";
import { rarestLook } from "../../../../shared/games/arena/looks.ts";
import { arenaText, lessonText, workshopText } from "../../../../shared/text/catalogue.ts";

export const BOT = "bot";

export interface Bot {
  id: string;
  name: string;
  source: string;
  /** An opponent's character. A player's bot has none. */
  note?: string;
}

export function opponents(): Bot[] {
  return OPPONENTS.map((id) => ({ id, ...lessonText.rivals[id], source: rivalSource(id) }));
}

/** The latest to be edited comes first. */
export function ownBots(works: readonly Work[]): Bot[] {
  return works
    .filter(({ kind }) => kind === BOT)
    .map(({ id, name, text }) => ({ id, name, source: text }));
}

export function allBots(works: readonly Work[]): Bot[] {
  return [...ownBots(works), ...opponents()];
}

export function isOwn(id: string): boolean {
  return !OPPONENTS.some((opponent) => opponent === id);
}

export function asWork({ id, name, source }: Bot) {
  return { id, kind: BOT, name: name.trim() || workshopText.bots.unnamed, text: source };
}

/** The name itself if it is free, and otherwise with the first number that is. */
export function freeName(wanted: string, taken: readonly string[]): string {
  const whole = wanted.trim().slice(0, MAX_WORK_NAME_LENGTH) || workshopText.bots.unnamed;
  const stem = whole.replace(/ \d+$/, "").slice(0, MAX_WORK_NAME_LENGTH - " 9999".length);
  let name = whole;
  for (let number = 2; taken.includes(name); number++) name = arenaText.twin(stem, number);
  return name;
}

/** Gives the new bot's id. */
export async function addBot({ name, source }: Pick<Bot, "name" | "source">): Promise<string> {
  const bots = allBots(library.value.works);
  const taken = bots.map((bot) => bot.name);
  const id = `${newId()}-${rarestLook(bots.map((bot) => bot.id))}`;
  await saveWork(asWork({ id, name: freeName(name, taken), source }));
  return id;
}
