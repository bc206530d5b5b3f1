/** The bots on this device: the player's own, stored as user files, and the built-in opponents. */

import { library } from "../../../../main/storage/library.ts";
import { newId } from "../../../../main/storage/new-id.ts";
import { refreshUserFiles, saveUserFile } from "../../../../main/storage/user-files.ts";
import type { UserFile } from "../../../../shared/formats/user-file.ts";
import { hashText } from "../../../../shared/hash.ts";
import { OPPONENTS, rivalSource } from "../../model/bot-library.ts";
import { leastUsedLook } from "../../model/looks.ts";
import { distinctNames, freeName, splitNumber } from "../../model/names.ts";
import { storedRivalName } from "../../model/stored-names.ts";
import { lessonText, workshopText } from "../../text/index.ts";
import { rivalName } from "../../text/tank-names.ts";

export const BOT = "bot";

export interface Bot {
  id: string;
  name: string;
  source: string;
  /** An opponent's description. A player's bot has none. */
  note?: string;
}

export type BotFile = Pick<Bot, "name" | "source">;

export function opponents(): Bot[] {
  return OPPONENTS.map((id) => ({
    id,
    name: rivalName(id),
    note: lessonText.rivalNotes[id],
    source: rivalSource(id),
  }));
}

/** Most recently edited first. If a backup brings a duplicate name, the newer bot is numbered. */
export function ownBots(userFiles: readonly UserFile[]): Bot[] {
  const own = userFiles.filter(({ kind }) => kind === BOT);
  // By the opponents' stored names, so that no bot of the player's is renamed in another language.
  const builtIn = OPPONENTS.map((id) => ({ id, name: storedRivalName(id) }));
  const byAge = [...builtIn, ...own.toSorted((one, other) => (one.id < other.id ? -1 : 1))];
  const names = distinctNames(byAge.map(({ name }) => name));
  const nameOf = new Map(byAge.map(({ id }, index) => [id, names[index]]));
  return own.map(({ id, name, text }) => ({ id, name: nameOf.get(id) ?? name, source: text }));
}

export function allBots(userFiles: readonly UserFile[]): Bot[] {
  return [...ownBots(userFiles), ...opponents()];
}

export function opponentOf(id: string) {
  return OPPONENTS.find((opponent) => opponent === id);
}

export function isOwn(id: string): boolean {
  return !opponentOf(id);
}

export function asUserFile({ id, name, source }: Bot) {
  return { id, kind: BOT, name: name.trim() || workshopText.bots.unnamed, text: source };
}

/** The wanted name, with a number if a bot other than the one with that `id` has it. */
export function unusedName(wanted: string, id?: string): string {
  const others = allBots(library.value.userFiles).filter((bot) => bot.id !== id);
  const taken = [...others.map((bot) => bot.name), ...OPPONENTS.map(storedRivalName)];
  return freeName(wanted.trim() || workshopText.bots.unnamed, taken);
}

/** A hash of the original name, kept in the id so that a renamed bot is still recognised. */
function markOf(name: string): string {
  return `-${hashText(name.trim()).toString(36)}-`;
}

export function newBotId(name: string): string {
  return (
    newId() + markOf(name) + leastUsedLook(allBots(library.value.userFiles).map(({ id }) => id))
  );
}

/** Gives the new bot's id. */
export async function addBot({ name, source }: BotFile): Promise<string> {
  const id = newBotId(name);
  await saveUserFile(asUserFile({ id, name: unusedName(name), source }));
  return id;
}

/** The player's bot with this code, and with this name now or originally. */
export function findSame({ name, source }: BotFile, userFiles: readonly UserFile[]) {
  const wanted = freeName(name.trim(), []);
  const isNamedSo = (bot: Bot) =>
    bot.id.includes(markOf(name)) ||
    bot.name === wanted ||
    bot.name === `${wanted}${splitNumber(bot.name)[1]}`;
  return ownBots(userFiles).find((bot) => bot.source.trim() === source.trim() && isNamedSo(bot));
}

/** Adds a bot from a link, a file or a lesson, unless it is here already. */
export async function receiveBot(received: BotFile) {
  const same = findSame(received, await refreshUserFiles());
  const id = same?.id ?? (await addBot(received));
  const name = ownBots(library.value.userFiles).find((bot) => bot.id === id)?.name ?? received.name;
  return { id, name, isNew: !same };
}
