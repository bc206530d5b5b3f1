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

const DEBOUNCE_MILLISECONDS = 1000;
const CHANNEL = "pocket-arcade.works";

export type UserFileEdit = Omit<UserFile, "savedAt">;

interface Pending extends Revision {
  draft?: StoredDraft;
  timer?: ReturnType<typeof setTimeout>;
}

/** This tab's latest edit of each file, until it is stored. */
const pendingEdits = new Map<string, Pending>();

/**
 * Debounced save. With an `origin`, it changes only the text and detects conflicts with other tabs.
 */
export function autosaveUserFile(edit: UserFileEdit, origin?: Origin): void {
  const revision = {
    userFile: timestamped(edit),
    base: origin && baseOf(origin, pendingEdits.get(edit.id)?.base),
  };
  const pending: Pending = { ...revision, draft: writeDraft(revision) };
  cancelPending(edit.id);
  pending.timer = setTimeout(() => store(pending), DEBOUNCE_MILLISECONDS);
  pendingEdits.set(edit.id, pending);
}

/** Never rejects: what storage refuses stays in `library`, and the player is told. */
export function saveUserFile(edit: UserFileEdit): Promise<void> {
  const pending = { userFile: timestamped(edit), draft: pendingEdits.get(edit.id)?.draft };
  cancelPending(edit.id);
  return write(pending);
}

/** Changes only the name, and does not recreate a deleted file. */
export async function renameUserFile(id: string, name: string): Promise<void> {
  await changeLibrary(async (transaction) => {
    const stored = await transaction.find(USER_FILES, id);
    if (stored) await transaction.put(USER_FILES, timestamped({ ...stored, name }, stored));
  }, `name/${id}`);
  notifyTabs();
}

export async function deleteUserFile(id: string): Promise<void> {
  cancelPending(id);
  for (const { userFile, draft } of readDrafts()) if (userFile.id === id) removeDraft(draft);
  await changeLibrary((transaction) => transaction.delete(USER_FILES, id), id);
  notifyTabs();
}

/** Commits all pending edits and drafts. Returns the files, newest first. */
export async function refreshUserFiles(): Promise<readonly UserFile[]> {
  const own = [...pendingEdits.values()];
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
 * Calls back when any tab stores a file, and on focus, since a frozen tab misses messages. Returns
 * an unsubscribe function.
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

function notifyTabs(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** Keeps `savedAt` increasing even if the device's clock was set back. */
function timestamped(
  { id, kind, name, text }: UserFileEdit,
  before = pendingEdits.get(id)?.userFile ??
    library.value.userFiles.find((userFile) => userFile.id === id),
): UserFile {
  const savedAt = Math.max(Date.now(), (before?.savedAt ?? 0) + 1);
  return { id, kind, name: name.slice(0, MAX_USER_FILE_NAME_LENGTH), text, savedAt };
}

async function store(pending: Pending): Promise<void> {
  const { userFile, draft } = pending;
  clearTimeout(pending.timer);
  // A missing draft was committed by another tab, or deleted with its file.
  if (!draft || isStillThere(draft)) await write(pending);
  const isDone = storageError.value !== "unwritable" && pendingEdits.get(userFile.id) === pending;
  if (isDone) pendingEdits.delete(userFile.id);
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
  if (isChanged) notifyTabs();
}

function cancelPending(id: string): void {
  clearTimeout(pendingEdits.get(id)?.timer);
  pendingEdits.delete(id);
}
