/** A value of each format, with no field left at its default. The replays are real rounds. */

import { createAutopilot } from "../../../src/games/tanks/rules/autopilot/autopilot.ts";
import { coOp as tanks } from "../../../src/games/tanks/rules/co-op.ts";
import type { Backup } from "../../../src/shared/formats/backup.ts";
import { DEFAULT_KEYS } from "../../../src/shared/formats/bindable-keys.ts";
import type { Journal } from "../../../src/shared/formats/journal.ts";
import type { Progress } from "../../../src/shared/formats/progress.ts";
import { MAX_TICKS, type Replay, type Seat } from "../../../src/shared/formats/replay.ts";
import type { SavedRound } from "../../../src/shared/formats/saved-round.ts";
import type { Settings } from "../../../src/shared/formats/settings.ts";
import type { UserFile } from "../../../src/shared/formats/user-file.ts";
import { LiveSession } from "../../../src/worker/core/live-session.ts";
import { accepted, setupFor } from "../../worker/rounds.ts";

export const SITE = "https://example.org/arcade/";

export const settings: Settings = {
  muted: true,
  musicVolume: 35,
  effectsVolume: 60,
  vibration: false,
  gameSpeed: 75,
  reducedMotion: true,
  players: [
    { nickname: "Zoë", autoFire: true },
    { nickname: "Миша", autoFire: false },
    { nickname: "小明", autoFire: false },
    { nickname: "", autoFire: true },
  ],
  keys: { ...DEFAULT_KEYS, "p1-fire": ["KeyQ"] },
  keyLabels: { KeyQ: "Q" },
  stickKind: "pad",
  stickSize: 120,
  stickOpacity: 50,
  leftHanded: true,
  seating: "face-to-face",
  party: ["person", "hard", "person", "computer"],
  tallyFrom: 1_700_000_000_000,
  difficulty: "hard",
  gameOptions: { tanks: { friendlyFire: "lethal" } },
  hintsLearned: ["move", "fire"],
};

export const progress: Progress = {
  game: "tanks",
  difficulty: "hard",
  level: 3,
  team: 2,
  won: true,
  score: 4200,
  medals: ["victory", "fortress"],
  lowest: { seconds: 61.5 },
  totals: { deaths: 4 },
};

/** People's seats hold "up" and "fire" throughout. */
function play(level: number, seats: Seat[], ticks: number): Replay {
  const setup = setupFor("tanks", tanks, { level, players: seats.length });
  const config = { game: "tanks", setup, seed: 7, seats, practice: false };
  const session = accepted(LiveSession.start(tanks, config)).attachAutopilots(createAutopilot);
  session.advance(ticks, [["up", "fire"]]);
  return session.replay();
}

/** Ten seconds of a person and the computer, unfinished. */
export const replay = play(
  2,
  [
    { name: "Zoë", computer: false },
    { name: "", computer: true },
  ],
  600,
);

export function finishedReplay(): Replay {
  return play(1, [{ name: "", computer: true }], MAX_TICKS);
}

export const round: SavedRound = {
  id: "round-1",
  shelf: "suspended",
  savedAt: 1_790_000_000_000,
  replay,
  status: { scores: [100, 0], lives: [3, 2] },
  isPinned: true,
  slot: { name: "look", untilTick: 300 },
  previousBest: 900,
  next: "round-2",
  parameters: { bots: "dice" },
};

export const journal: Journal = {
  id: round.id,
  writer: "m1x3-def456",
  ticks: replay.ticks,
  tracks: replay.tracks,
};

export const work: UserFile = {
  id: "m1x2-abc123",
  kind: "bot",
  name: "Ада <b>",
  text: "this.pursue();\nif (this.locked()) this.fire();\n",
  savedAt: round.savedAt,
};

export const backup: Backup = {
  settings,
  progress: [progress],
  rounds: [round],
  userFiles: [work],
  unreadable: ['{"format":"pocket-arcade-round","version":99}'],
};
