/** The home screen, and the words that any screen may need. */

import type { Difficulty } from "../../round.ts";

const difficulties: Record<Difficulty, string> = { easy: "Easy", normal: "Normal", hard: "Hard" };

/** Cached: `toLocaleString` builds a new formatter on every call. */
const NUMBERS = new Intl.NumberFormat("en");

function duration(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

export const appText = {
  title: "Pocket Arcade",
  promise: "No adverts. No accounts. Room for four.",
  difficulties,
  play: "Play",
  join: "Join",
  back: "Back",
  close: "Close",
  cancel: "Cancel",
  settings: "Settings",
  mute: "Mute",
  loading: "Loading",
  level: (level: number) => `Level ${level}`,
  levelOf: (mode: string, level: number) => `${mode} ${level}`,
  player: (index: number) => `Player ${index + 1}`,
  bots: (count: number) => (count === 1 ? "1 bot" : `${count} bots`),
  computer: "Computer",
  numberedComputer: (index: number) => `Computer ${index + 1}`,
  number: (value: number) => NUMBERS.format(value),
  duration,
  exactDuration: (seconds: number) => `${duration(seconds)}.${Math.floor(seconds * 10) % 10}`,
  date: (time: number) =>
    new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" }).format(time),
  day: (time: number) =>
    new Intl.DateTimeFormat("en", { month: "long", day: "numeric", timeZone: "UTC" }).format(time),
  outOf: (count: number | string, total: number | string) => `${count}/${total}`,
  levelsWon: "Levels won",
  medals: "Medals",
  practice: "Practice",
  trial: "Trial",
  continue: "Continue",
  lives: "Lives",
  score: "Score",
  putAway: "Put this round away among the replays",
  wasPutAway: (title: string) => `${title} is now under Replays.`,
  undo: "Undo",
  storage: {
    unwritable:
      "This browser is not letting the arcade save: storage is full or denied. You can play, but what is new may be gone when you close it.",
    damaged:
      "Some saved data could not be read. It has been kept, and a backup from Settings includes it.",
    newer: "Some saved data is from a newer version. It has been left as it is: update to use it.",
  },
  failure: {
    title: "Something went wrong",
    retry: "Try again",
    recover: "Recover the round",
    "no-graphics": "The games need WebGL, and this browser has it turned off or lacks it.",
    simulation: "The game stopped answering.",
    sandbox: "The sandbox that runs the bots could not start, or stopped. Check the connection.",
    download: "Part of the arcade could not be loaded. Check the connection.",
    missing: "That round is no longer on this device.",
    "missing-file": "That map or bot is not on this device.",
    "unfinished-map": "That map is unfinished. The editor shows what it lacks.",
    "map-reader": "The files could not be read, and nothing was imported. Try fewer at once.",
    storage: "The browser would not store it, so nothing was changed.",
    "backup-too-large": "A backup can hold 500 MB. Clear some replays, and try again.",
    "too-long": "A round can last six hours, and this one has.",
    unexpected: "The arcade met a fault of its own.",
    refused: (reasons: string[]) => `This cannot be opened: ${reasons.join("; ")}.`,
  },
};
