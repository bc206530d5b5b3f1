/** One file with everything that a player owns. It is taken whole or not at all. */

import * as v from "valibot";
import { accept } from "../checked.ts";
import { type FileFormat, readFile, writeFile } from "./file.ts";
import { type Loaded, loadDocument, toDocument } from "./format.ts";
import { PROGRESS, type Progress } from "./progress.ts";
import { loadRound, roundToDocument, type SavedRound } from "./saved-round.ts";
import { SETTINGS, type Settings } from "./settings.ts";
import { WORK, type Work } from "./work.ts";

export interface Backup {
  settings: Settings;
  progress: Progress[];
  rounds: SavedRound[];
  works: Work[];
  /** Records that were damaged or too new to read, exactly as they were found. */
  unreadable: unknown[];
}

const documents = v.pipe(v.array(v.unknown()), v.maxLength(10_000));

/** Each part is a document with a version of its own. */
const envelopeSchema = v.object({
  settings: v.unknown(),
  progress: documents,
  rounds: documents,
  works: documents,
  unreadable: documents,
});

export const BACKUP: FileFormat<v.InferOutput<typeof envelopeSchema>> = {
  name: "backup",
  migrations: [],
  schema: envelopeSchema,
  maxBytes: 32_000_000,
};

export function writeBackup({ settings, progress, rounds, works, unreadable }: Backup): string {
  return writeFile(BACKUP, {
    settings: toDocument(SETTINGS, settings),
    progress: progress.map((record) => toDocument(PROGRESS, record)),
    rounds: rounds.map((round) => roundToDocument(withoutShortcut(round))),
    works: works.map((work) => toDocument(WORK, work)),
    unreadable,
  });
}

export function readBackup(text: string): Loaded<Backup> {
  const envelope = readFile(BACKUP, text);
  if (!envelope.ok) return envelope;
  const settings = loadDocument(SETTINGS, envelope.value.settings);
  if (!settings.ok) return settings;
  const progress = loadEach(envelope.value.progress, (input) => loadDocument(PROGRESS, input));
  if (!progress.ok) return progress;
  const rounds = loadEach(envelope.value.rounds, loadRound);
  if (!rounds.ok) return rounds;
  const works = loadEach(envelope.value.works, (input) => loadDocument(WORK, input));
  if (!works.ok) return works;
  return accept({
    settings: settings.value,
    progress: progress.value,
    rounds: rounds.value.map(withoutShortcut),
    works: works.value,
    unreadable: envelope.value.unreadable,
  });
}

/** A state cannot be validated, so it never travels. The replay rebuilds it. */
function withoutShortcut({ shortcut: _shortcut, ...round }: SavedRound): SavedRound {
  return round;
}

function loadEach<Value>(
  inputs: unknown[],
  load: (input: unknown) => Loaded<Value>,
): Loaded<Value[]> {
  const values: Value[] = [];
  for (const input of inputs) {
    const loaded = load(input);
    if (!loaded.ok) return loaded;
    values.push(loaded.value);
  }
  return accept(values);
}
