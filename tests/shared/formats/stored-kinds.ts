/** Each kind of thing that has a fixture in tests/fixtures: how to make one, and how to open one. */

import { openField } from "../../../src/games/tanks/model/editing/open-field.ts";
import { OWN_MAP } from "../../../src/games/tanks/model/editing/own-map.ts";
import { BACKUP, readBackup, writeBackup } from "../../../src/shared/formats/backup.ts";
import { readFile, writeFile } from "../../../src/shared/formats/file.ts";
import {
  currentVersion,
  type Format,
  loadDocument,
  toDocument,
} from "../../../src/shared/formats/format.ts";
import { JOURNAL } from "../../../src/shared/formats/journal.ts";
import {
  readFileLink,
  readLink,
  writeFileLink,
  writeLink,
} from "../../../src/shared/formats/link.ts";
import type { FormatName } from "../../../src/shared/formats/problems.ts";
import { PROGRESS } from "../../../src/shared/formats/progress.ts";
import { REPLAY, type Replay } from "../../../src/shared/formats/replay.ts";
import { loadRound, roundToDocument } from "../../../src/shared/formats/saved-round.ts";
import { SETTINGS } from "../../../src/shared/formats/settings.ts";
import { SHARED_FILE, USER_FILE } from "../../../src/shared/formats/user-file.ts";
import { accepted } from "../../worker/rounds.ts";
import {
  backup,
  finishedReplay,
  journal,
  progress,
  round,
  SITE,
  settings,
  work,
} from "./samples.ts";

interface StoredKind {
  version: number;
  make(): string;
  /** Throws if the text is refused. `data` is what was read, as this release would store it. */
  open(text: string): { data: unknown; replays: Replay[] };
}

const asJson = (document: object) => `${JSON.stringify(document, null, 2)}\n`;

function plainDocument<Value extends object>(format: Format<Value>, sample: Value): StoredKind {
  return {
    version: currentVersion(format),
    make: () => asJson(toDocument(format, sample)),
    open: (text) => ({
      data: toDocument(format, accepted(loadDocument(format, JSON.parse(text)))),
      replays: [],
    }),
  };
}

function openedReplay(replay: Replay) {
  return { data: JSON.parse(writeFile(REPLAY, replay)), replays: [replay] };
}

export const STORED_KINDS: Record<FormatName | "link", StoredKind> = {
  settings: plainDocument(SETTINGS, settings),
  progress: plainDocument(PROGRESS, progress),
  journal: plainDocument(JOURNAL, journal),
  work: plainDocument(USER_FILE, work),
  map: plainDocument(OWN_MAP, { draft: openField("Field"), origin: { file: "a.tmx", digest: 7 } }),
  gift: {
    version: currentVersion(SHARED_FILE),
    make: () => `${writeFileLink(SITE, "arena", work)}\n`,
    open: (text) => ({
      data: toDocument(SHARED_FILE, accepted(readFileLink(text, "arena"))),
      replays: [],
    }),
  },
  round: {
    version: roundToDocument(round).version,
    make: () => asJson(roundToDocument(round)),
    open(text) {
      const saved = accepted(loadRound(JSON.parse(text)));
      return { data: roundToDocument(saved), replays: [saved.replay] };
    },
  },
  replay: {
    version: currentVersion(REPLAY),
    make: () => writeFile(REPLAY, finishedReplay()),
    open: (text) => openedReplay(accepted(readFile(REPLAY, text))),
  },
  link: {
    version: currentVersion(REPLAY),
    make: () => `${writeLink(SITE, finishedReplay())}\n`,
    open: (text) => openedReplay(accepted(readLink(text))),
  },
  backup: {
    version: currentVersion(BACKUP),
    make: () => writeBackup(backup),
    open(text) {
      const read = accepted(readBackup(text));
      const replays = read.rounds.map(({ replay }) => replay);
      return { data: JSON.parse(writeBackup(read)), replays };
    },
  },
};

export function fixtureName(kind: string, version: number): string {
  return `${kind}-v${version}.${["link", "gift"].includes(kind) ? "txt" : "json"}`;
}

export function fixtureFile(name: string): URL {
  return new URL(`../../fixtures/${name}`, import.meta.url);
}
