/** Saves an editor's code, and keeps it in step with other tabs that have the same work open. */

import { Observable } from "../../../../../main/observable.ts";
import {
  autosaveUserFile,
  refreshUserFiles,
  type UserFileEdit,
} from "../../../../../main/storage/user-files.ts";
import { BOT, type Bot, newBotId, ownBots } from "../roster.ts";
import type { Draft } from "./draft.ts";

/** What another tab did, where the player must be told. */
export interface Clash {
  isDeleted: boolean;
  /** Holds what was typed here before this tab knew. */
  copy?: Bot;
}

export class CodeSync {
  readonly clash = new Observable<Clash | null>(null);
  private isStopped = false;
  private copyId: string;
  /** As stored, with line ends that the editor may have changed. */
  private known: string;

  /** `work` is to be kept up to date by its owner, for its name. */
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

  /** For a work that this tab is about to delete. */
  stop(): void {
    this.isStopped = true;
  }

  async catchUp(editor: Pick<Draft, "adopt">): Promise<void> {
    const before = this.known;
    const userFiles = await refreshUserFiles();
    // Storing the edit that was made meanwhile leads here again.
    if (this.known !== before || this.isStopped) return;
    const stored = userFiles.find(({ id }) => id === this.userFile.id);
    if (stored && stored.text !== before) {
      this.known = stored.text;
      editor.adopt(stored.text);
    }
    const copy = ownBots(userFiles).find(({ id }) => id === this.copyId);
    const isDeleted = !stored && this.userFile.kind === BOT;
    if (copy || isDeleted) this.clash.set({ isDeleted, copy });
    if (copy && !isDeleted) this.copyId = newBotId(this.userFile.name);
  }
}
