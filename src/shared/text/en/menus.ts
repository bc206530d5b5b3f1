/** A game's menu, its level choice and its replays. */

import type { Seating } from "../../formats/settings.ts";
import type { Outcome } from "../../round.ts";
import { appText } from "./app.ts";

const parties = {
  solo: "1 player",
  pair: "2 players",
  partner: "+ Computer",
};

const seatings: Record<Seating, string> = {
  "side-by-side": "Side by side",
  "face-to-face": "Face to face",
};

const outcomes: Record<Outcome, string> = { won: "Won", lost: "Lost" };

export const menuText = {
  mode: "Mode",
  playOnline: "Play online",
  story: "Story",
  fromTheStart: "from the start",
  locked: "Win the level before it first",
  toArcade: "Back to the arcade",
  party: "Players",
  parties,
  partyOf: (seats: number) => (seats > 2 ? `Party of ${seats}` : "Party"),
  seating: "Seating",
  seatings,
  difficulty: "Difficulty",
  levels: "Levels",
  randomLevel: "Random level",
  rules: "Rules",
  best: (score: string) => `Best ${score}`,
  more: (count: number) => `${appText.number(count)} more`,
  unfinished: {
    inRoom: (code: string) => `Back to room ${code}`,
    title: "Unfinished",
    all: (count: number) => `All ${appText.number(count)} unfinished`,
    none: "A round that you leave waits for you here.",
  },
  replays: {
    title: "Replays",
    pinned: "Pinned",
    best: "Best",
    played: "Recent",
    received: "From others",
    none: "Every round you play is recorded, and will wait for you here.",
    outcomes,
    unfinished: "Unfinished",
    scores: (scores: readonly number[]) => scores.map(appText.number).join(" : "),
    wonBy: (names: string[]) => `${names.join(" and ")} won`,
    draw: "A draw",
    playOn: "Play on",
    pin: "Pin this replay",
    clear: "Clear old replays",
    clearTitle: (count: number) => `Delete ${appText.number(count)} replays?`,
    clearNote: "Pinned, best and unfinished rounds stay, and so do replays from others.",
    remove: "Delete this replay",
    removeTitle: "Delete this replay?",
    removeConfirm: "Delete",
  },
};
