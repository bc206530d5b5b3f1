import { counted } from "../../../cli/text.ts";
import type { Replay } from "../../../shared/formats/replay.ts";

export const arenaCliText = {
  pupil: "solution",

  bots: {
    files: (min: number, max: number) => `${min} to ${max} JavaScript files, one for each bot`,
    wrongCount: (given: number, min: number, max: number) =>
      `it takes ${min} to ${max} bots, and was given ${given}`,
    ticks: (initial: number) => `the length of a match, at 5 a second (default: ${initial})`,
    numbered: (name: string, count: number) => `${name} (${count})`,
    when: (tick: number, count: number) =>
      count === 1 ? `(tick ${tick})` : `(${count} times from tick ${tick})`,
    sandbox: "the bots' sandbox",
    cannotRun: (cause: string) => `it cannot run: ${cause}`,
    silent: "it stopped answering",
  },

  battle: {
    description: "play one Bot Arena match among bots",
    said: (tick: number, bot: string, text: string) => `[${tick}] ${bot}: ${text}`,
    disqualified: (bot: string, tick: number) => `${bot} was disqualified on tick ${tick}.`,
    heading: ({ ticks, seed }: Replay) => `After ${counted(ticks, "tick")}, with seed ${seed}:`,
    columns: ["#", "Bot", "Kills", "Deaths", "Errors"],
  },

  league: {
    description: "rate Bot Arena bots by having each duel every other",
    rounds: (initial: number) => `how many times each pair meets (default: ${initial})`,
    seed: (initial: number) => `the same seed gives the same league (default: ${initial})`,
    cores: "how many matches to play at once; it never changes the result (default: all cores)",
    progress: (played: number, total: number) => `Played ${played} of ${total}`,
    columns: {
      place: "#",
      name: "Bot",
      rating: "Rating",
      won: "Won",
      drawn: "Drawn",
      lost: "Lost",
      kills: "Kills",
      deaths: "Deaths",
      errors: "Errors",
      disqualified: "Disqualified",
    },
  },
};
