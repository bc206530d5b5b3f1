/** One file with everything that a player owns. Whatever is written here is read here. */

import * as v from "valibot";
import { accept } from "../checked.ts";
import { type FileFormat, MAX_NESTING, readFile, writeFile } from "./file.ts";
import { isNewer, type Loaded, loadDocument, toDocument } from "./format.ts";
import { PROGRESS, type Progress } from "./progress.ts";
import { loadRound, roundToDocument, type SavedRound, withoutSavedState } from "./saved-round.ts";
import { SETTINGS, type Settings } from "./settings.ts";
import { USER_FILE, type UserFile } from "./user-file.ts";

export interface Backup {
  /** Missing only where they could not be read. */
  settings?: Settings;
  progress: Progress[];
  rounds: SavedRound[];
  userFiles: UserFile[];
  /** Records that were damaged or too new to read, as JSON text. */
  unreadable: unknown[];
}

const documents = v.array(v.unknown());

/** Each part is a document with a version of its own. */
const envelopeSchema = v.object({
  settings: v.optional(v.unknown()),
  progress: documents,
  rounds: documents,
  works: documents,
  unreadable: documents,
});

export const BACKUP: FileFormat<v.InferOutput<typeof envelopeSchema>> = {
  name: "backup",
  migrations: [],
  schema: envelopeSchema,
  // Just under the longest string that V8 can hold.
  maxBytes: 500_000_000,
  // A replay lies three levels down: in a round, in a list, in the backup.
  maxNesting: MAX_NESTING + 3,
};

export function writeBackup({ settings, progress, rounds, userFiles, unreadable }: Backup): string {
  return writeFile(BACKUP, {
    settings: settings && toDocument(SETTINGS, settings),
    progress: progress.map((record) => toDocument(PROGRESS, record)),
    // A saved state cannot be validated, so backups omit it. The replay rebuilds it.
    rounds: rounds.map((round) => roundToDocument(withoutSavedState(round))),
    works: userFiles.map((userFile) => toDocument(USER_FILE, userFile)),
    unreadable,
  });
}

/** A damaged record goes into `unreadable`. A record in a newer format rejects the whole backup. */
export function readBackup(text: string): Loaded<Backup> {
  const envelope = readFile(BACKUP, text);
  if (!envelope.ok) return envelope;
  const { settings, progress, rounds, works } = envelope.value;
  const unreadable = [...envelope.value.unreadable];
  let refusal: Loaded<never> | undefined;

  function readable<Value>(inputs: unknown[], load: (input: unknown) => Loaded<Value>): Value[] {
    return inputs.flatMap((input) => {
      const loaded = load(input);
      if (loaded.ok) return [loaded.value];
      if (isNewer(loaded)) refusal ??= loaded;
      unreadable.push(JSON.stringify(input));
      return [];
    });
  }

  const backup = {
    settings: readable(settings ? [settings] : [], (input) => loadDocument(SETTINGS, input))[0],
    progress: readable(progress, (input) => loadDocument(PROGRESS, input)),
    rounds: readable(rounds, loadRound).map(withoutSavedState),
    userFiles: readable(works, (input) => loadDocument(USER_FILE, input)),
    unreadable,
  };
  return refusal ?? accept(backup);
}
