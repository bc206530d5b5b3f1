/**
 * The player's own maps and bots. An edit becomes a draft at once, and goes into the library a
 * moment later.
 */

import { MAX_WORK_NAME_LENGTH, type Work } from "../../shared/formats/work.ts";
import { isStillThere, readDrafts, removeDraft, type StoredDraft, writeDraft } from "./drafts.ts";
import { changeLibrary, library, refreshLibrary } from "./library.ts";
import { askToKeepStorage } from "./persistence.ts";
import { baseOf, type Origin, type Revision, resolve } from "./revisions.ts";
import { WORKS } from "./tables.ts";
import { storageTrouble } from "./trouble.ts";

export { unreadableDrafts } from "./drafts.ts";

const SETTLING_MILLISECONDS = 1000;
const CHANNEL = "pocket-arcade.works";

export type WorkEdit = Omit<Work, "savedAt">;

interface Pending extends Revision {
  draft?: StoredDraft;
  timer?: ReturnType<typeof setTimeout>;
}

/** This tab's latest edit of each work, until it is stored. */
const settling = new Map<string, Pending>();

/** For each stroke or keystroke. With an `origin`, it changes only the text, and undoes no other tab's work. */
export function autosaveWork(edit: WorkEdit, origin?: Origin): void {
  const revision = {
    work: dated(edit),
    base: origin && baseOf(origin, settling.get(edit.id)?.base),
  };
  const pending: Pending = { ...revision, draft: writeDraft(revision) };
  cancelSettling(edit.id);
  pending.timer = setTimeout(() => store(pending), SETTLING_MILLISECONDS);
  settling.set(edit.id, pending);
}

/** Never rejects: what storage refuses stays in `library`, and the player is told. */
export function saveWork(edit: WorkEdit): Promise<void> {
  const pending = { work: dated(edit), draft: settling.get(edit.id)?.draft };
  cancelSettling(edit.id);
  return write(pending);
}

/** It leaves the stored text as it is, and a deleted work deleted. */
export async function renameWork(id: string, name: string): Promise<void> {
  await changeLibrary(async (transaction) => {
    const stored = await transaction.find(WORKS, id);
    if (stored) await transaction.put(WORKS, dated({ ...stored, name }, stored));
  }, `name/${id}`);
  announce();
}

export async function deleteWork(id: string): Promise<void> {
  cancelSettling(id);
  for (const { work, draft } of readDrafts()) if (work.id === id) removeDraft(draft);
  await changeLibrary((transaction) => transaction.delete(WORKS, id), id);
  announce();
}

/** Brings `library` up to date with every edit so far, and gives its works, newest first. */
export async function refreshWorks(): Promise<readonly Work[]> {
  const own = [...settling.values()];
  const others = readDrafts().filter(
    ({ draft }) => !own.some((one) => one.draft?.key === draft.key),
  );
  await Promise.all([...others, ...own].map(store));
  return (await refreshLibrary()).works;
}

export async function findWork(kind: string, id: string | undefined): Promise<Work | undefined> {
  return (await refreshWorks()).find((work) => work.kind === kind && work.id === id);
}

/**
 * Calls back when any tab has stored a work, and on a return to this one, which may have been
 * frozen meanwhile. Returns the function that stops it.
 */
export function watchWorks(onChange: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = onChange;
  addEventListener("focus", onChange);
  return () => {
    channel.close();
    removeEventListener("focus", onChange);
  };
}

function announce(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** It is later than the version before it even if the device's clock was set back. */
function dated(
  { id, kind, name, text }: WorkEdit,
  before = settling.get(id)?.work ?? library.value.works.find((work) => work.id === id),
): Work {
  const savedAt = Math.max(Date.now(), (before?.savedAt ?? 0) + 1);
  return { id, kind, name: name.slice(0, MAX_WORK_NAME_LENGTH), text, savedAt };
}

async function store(pending: Pending): Promise<void> {
  const { work, draft } = pending;
  clearTimeout(pending.timer);
  // A draft that has gone was stored by another tab, or deleted with its work.
  if (!draft || isStillThere(draft)) await write(pending);
  const isDone = storageTrouble.value !== "unwritable" && settling.get(work.id) === pending;
  if (isDone) settling.delete(work.id);
}

async function write({ work, base, draft }: Pending): Promise<void> {
  askToKeepStorage();
  const isChanged = await changeLibrary(
    async (transaction) => {
      const resolved = resolve({ work, base }, await transaction.find(WORKS, work.id));
      return resolved !== undefined && transaction.put(WORKS, resolved);
    },
    base ? `text/${work.id}` : work.id,
  );
  if (storageTrouble.value === "unwritable") return;
  if (draft) removeDraft(draft);
  if (isChanged) announce();
}

function cancelSettling(id: string): void {
  clearTimeout(settling.get(id)?.timer);
  settling.delete(id);
}
