/** Saves an editor's code, and syncs it with other tabs that have the same file open. */

import { Observable } from "../../../../../main/observable.ts";
import {
  autosaveUserFile,
  refreshUserFiles,
  type UserFileEdit,
} from "../../../../../main/storage/user-files.ts";
import { BOT, type Bot, newBotId, ownBots } from "../roster.ts";
import type { Draft } from "./draft.ts";

/** Another tab changed or deleted the file. */
interface EditConflict {
  isDeleted: boolean;
  /** A new bot holding this tab's conflicting edits. */
  copy?: Bot;
}

export class CodeSync {
  readonly conflict = new Observable<EditConflict | null>(null);
  private isStopped = false;
  private copyId: string;
  /** As stored, with line ends that the editor may have changed. */
  private known: string;

  /** The owner keeps `userFile` current, so that saves use the latest name. */
  constructor(public userFile: UserFileEdit) {
    this.known = userFile.text;
    this.copyId = newBotId(userFile.name);
  }

  save(text: string): void {
    const copy = { id: this.copyId, kind: BOT, name: this.userFile.name };
    const isMadeOnEdit = this.userFile.kind !== BOT;
    autosaveUserFile({ ...this.userFile, text }, { text: this.known, copy, isMadeOnEdit });
    this.known = text;
  }

  /** Call before deleting the file, so that the deletion is not reported as a conflict. */
  stop(): void {
    this.isStopped = true;
  }

  async catchUp(editor: Pick<Draft, "adopt">): Promise<void> {
    const before = this.known;
    const userFiles = await refreshUserFiles();
    // An edit made during the refresh triggers another catch-up once it is stored.
    if (this.known !== before || this.isStopped) return;
    const stored = userFiles.find(({ id }) => id === this.userFile.id);
    if (stored && stored.text !== before) {
      this.known = stored.text;
      editor.adopt(stored.text);
    }
    const copy = ownBots(userFiles).find(({ id }) => id === this.copyId);
    const isDeleted = !stored && this.userFile.kind === BOT;
    if (copy || isDeleted) this.conflict.set({ isDeleted, copy });
    if (copy && !isDeleted) this.copyId = newBotId(this.userFile.name);
  }
}
