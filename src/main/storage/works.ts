/**
 * The player's own maps and bots. An edit goes at once into localStorage, which is synchronous and
 * so outlives a reload or a crash, and a moment later into the library.
 */

import { loadDocument, toDocument } from "../../shared/formats/format.ts";
import { MAX_WORK_NAME_LENGTH, WORK, type Work } from "../../shared/formats/work.ts";
import { changeLibrary, library, refreshLibrary } from "./library.ts";
import { parseJson, textsUnder, withLocalStorage } from "./local-storage.ts";
import { askToKeepStorage } from "./persistence.ts";
import { WORKS } from "./tables.ts";
import { storageTrouble } from "./trouble.ts";

const DRAFT = "pocket-arcade.draft.";
const SETTLING_MILLISECONDS = 1000;

export type WorkEdit = Omit<Work, "savedAt">;

const settling = new Map<string, { work: Work; timer: ReturnType<typeof setTimeout> }>();

/** For each stroke or keystroke. */
export function autosaveWork(edit: WorkEdit): void {
  const work = dated(edit);
  cancelSettling(work.id);
  withLocalStorage((drafts) =>
    drafts.setItem(DRAFT + work.id, JSON.stringify(toDocument(WORK, work))),
  );
  settling.set(work.id, { work, timer: setTimeout(() => store(work), SETTLING_MILLISECONDS) });
}

/** Never rejects: what storage refuses stays in `library`, and the player is told. */
export function saveWork(edit: WorkEdit): Promise<void> {
  return store(dated(edit));
}

export async function deleteWork(id: string): Promise<void> {
  cancelSettling(id);
  withLocalStorage((drafts) => drafts.removeItem(DRAFT + id));
  await changeLibrary((transaction) => transaction.delete(WORKS, id), id);
}

/** Brings `library` up to date with every edit so far, and gives its works, newest first. */
export async function refreshWorks(): Promise<readonly Work[]> {
  const waiting = [...settling.values()].map(({ work }) => work);
  const drafts = textsUnder(DRAFT).flatMap((text) => readDraft(text) ?? []);
  const orphans = drafts.filter(({ id }) => !settling.has(id));
  await Promise.all([...waiting, ...orphans].map(store));
  return (await refreshLibrary()).works;
}

export async function findWork(kind: string, id: string | undefined): Promise<Work | undefined> {
  return (await refreshWorks()).find((work) => work.kind === kind && work.id === id);
}

/** They are left where they are, and go into the backup. */
export function unreadableDrafts(): string[] {
  return textsUnder(DRAFT).filter((text) => !readDraft(text));
}

/** It is later than the version before it even if the device's clock was set back. */
function dated({ id, kind, name, text }: WorkEdit): Work {
  const before = settling.get(id)?.work ?? library.value.works.find((work) => work.id === id);
  const savedAt = Math.max(Date.now(), (before?.savedAt ?? 0) + 1);
  return { id, kind, name: name.slice(0, MAX_WORK_NAME_LENGTH), text, savedAt };
}

async function store(work: Work): Promise<void> {
  cancelSettling(work.id);
  askToKeepStorage();
  await changeLibrary(async (transaction) => {
    const stored = await transaction.find(WORKS, work.id);
    if (!stored || stored.savedAt <= work.savedAt) await transaction.put(WORKS, work);
  }, work.id);
  if (storageTrouble.value === "unwritable" || settling.has(work.id)) return;
  withLocalStorage((drafts) => drafts.removeItem(DRAFT + work.id));
}

function cancelSettling(id: string): void {
  clearTimeout(settling.get(id)?.timer);
  settling.delete(id);
}

function readDraft(text: string): Work | undefined {
  const loaded = loadDocument(WORK, parseJson(text));
  return loaded.ok ? loaded.value : undefined;
}
