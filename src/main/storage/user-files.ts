/**
 * The player's own maps and bots. An edit becomes a draft at once, and goes into the library a
 * moment later.
 */

import { MAX_USER_FILE_NAME_LENGTH, type UserFile } from "../../shared/formats/user-file.ts";
import { isStillThere, readDrafts, removeDraft, type StoredDraft, writeDraft } from "./drafts.ts";
import { changeLibrary, library, refreshLibrary } from "./library.ts";
import { askToKeepStorage } from "./persistence.ts";
import { baseOf, type Origin, type Revision, resolve } from "./revisions.ts";
import { storageError } from "./storage-error.ts";
import { USER_FILES } from "./tables.ts";

export { unreadableDrafts } from "./drafts.ts";

const SETTLING_MILLISECONDS = 1000;
const CHANNEL = "pocket-arcade.works";

export type UserFileEdit = Omit<UserFile, "savedAt">;

interface Pending extends Revision {
  draft?: StoredDraft;
  timer?: ReturnType<typeof setTimeout>;
}

/** This tab's latest edit of each work, until it is stored. */
const settling = new Map<string, Pending>();

/** For each stroke or keystroke. With an `origin`, it changes only the text, and undoes no other tab's work. */
export function autosaveUserFile(edit: UserFileEdit, origin?: Origin): void {
  const revision = {
    userFile: dated(edit),
    base: origin && baseOf(origin, settling.get(edit.id)?.base),
  };
  const pending: Pending = { ...revision, draft: writeDraft(revision) };
  cancelSettling(edit.id);
  pending.timer = setTimeout(() => store(pending), SETTLING_MILLISECONDS);
  settling.set(edit.id, pending);
}

/** Never rejects: what storage refuses stays in `library`, and the player is told. */
export function saveUserFile(edit: UserFileEdit): Promise<void> {
  const pending = { userFile: dated(edit), draft: settling.get(edit.id)?.draft };
  cancelSettling(edit.id);
  return write(pending);
}

/** It leaves the stored text as it is, and a deleted work deleted. */
export async function renameUserFile(id: string, name: string): Promise<void> {
  await changeLibrary(async (transaction) => {
    const stored = await transaction.find(USER_FILES, id);
    if (stored) await transaction.put(USER_FILES, dated({ ...stored, name }, stored));
  }, `name/${id}`);
  announce();
}

export async function deleteUserFile(id: string): Promise<void> {
  cancelSettling(id);
  for (const { userFile, draft } of readDrafts()) if (userFile.id === id) removeDraft(draft);
  await changeLibrary((transaction) => transaction.delete(USER_FILES, id), id);
  announce();
}

/** Brings `library` up to date with every edit so far, and gives its works, newest first. */
export async function refreshUserFiles(): Promise<readonly UserFile[]> {
  const own = [...settling.values()];
  const others = readDrafts().filter(
    ({ draft }) => !own.some((one) => one.draft?.key === draft.key),
  );
  await Promise.all([...others, ...own].map(store));
  return (await refreshLibrary()).userFiles;
}

export async function findUserFile(
  kind: string,
  id: string | undefined,
): Promise<UserFile | undefined> {
  return (await refreshUserFiles()).find(
    (userFile) => userFile.kind === kind && userFile.id === id,
  );
}

/**
 * Calls back when any tab has stored a work, and on a return to this one, which may have been
 * frozen meanwhile. Returns the function that stops it.
 */
export function watchUserFiles(onChange: () => void): () => void {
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
  { id, kind, name, text }: UserFileEdit,
  before = settling.get(id)?.userFile ??
    library.value.userFiles.find((userFile) => userFile.id === id),
): UserFile {
  const savedAt = Math.max(Date.now(), (before?.savedAt ?? 0) + 1);
  return { id, kind, name: name.slice(0, MAX_USER_FILE_NAME_LENGTH), text, savedAt };
}

async function store(pending: Pending): Promise<void> {
  const { userFile, draft } = pending;
  clearTimeout(pending.timer);
  // A draft that has gone was stored by another tab, or deleted with its work.
  if (!draft || isStillThere(draft)) await write(pending);
  const isDone = storageError.value !== "unwritable" && settling.get(userFile.id) === pending;
  if (isDone) settling.delete(userFile.id);
}

async function write({ userFile, base, draft }: Pending): Promise<void> {
  askToKeepStorage();
  const isChanged = await changeLibrary(
    async (transaction) => {
      const resolved = resolve({ userFile, base }, await transaction.find(USER_FILES, userFile.id));
      return resolved !== undefined && transaction.put(USER_FILES, resolved);
    },
    base ? `text/${userFile.id}` : userFile.id,
  );
  if (storageError.value === "unwritable") return;
  if (draft) removeDraft(draft);
  if (isChanged) announce();
}

function cancelSettling(id: string): void {
  clearTimeout(settling.get(id)?.timer);
  settling.delete(id);
}
