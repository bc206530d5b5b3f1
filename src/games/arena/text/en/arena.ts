import type { Goal } from "../../model/level.ts";

const isolated = (name: string) => `\u2068${name}\u2069`;

const progress: Record<Goal["kind"], string> = {
  lead: "Place",
  survive: "Place",
  course: "Checkpoints",
  kills: "Kills",
  "powered-kills": "Double-damage kills",
};

export const arenaText = {
  headlines: { won: "Passed!", lost: "Not yet", finished: "Graduated!" },
  winner: (name: string) => `${isolated(name)} wins`,
  draw: "A draw",
  medals: {
    passed: { name: "Passed", note: "Reach the lesson's goal" },
    swift: { name: "Sharp", note: "Beat the lesson's par" },
    spotless: { name: "Spotless", note: "Pass without being destroyed" },
  },
  options: {
    pace: {
      name: "Driving speed",
      note: "Ticks a second, in matches where people drive.",
      choices: { 1: "5", 2: "10", 4: "20" },
    },
  },
  fire: "Fire",
  nitro: "Nitro",
  pupil: "Your bot",
  lesson: (lesson: number) => `Lesson ${lesson}`,
  tanks: (count: number) => `${count} tanks`,
  loadingBots: "Loading the bots…",
  fight: "Fight!",
  timeLeft: "Time left",
  progress,
  place: (place: number) => `#${place}`,
  kills: "Kills",
  deaths: "Deaths",
  ticksTaken: "Ticks",
  par: "Par",
  parInKills: (kills: number) => `Par is ${kills} ${kills === 1 ? "kill" : "kills"}.`,
  lossReasons: {
    idle: "Your bot gave no orders. Write one with its brackets, such as this.up();",
    late: "Time ran out.",
    destroyed: "Your bot was destroyed.",
    beaten: "Your bot did not finish first alone.",
  },
  isIdle: "Your code has given no order yet",
  errorPrefix: (name: string, line?: number) => `${isolated(name)}${line ? `, line ${line}` : ""}:`,
  gauges: { health: "Health", armed: "Shells", stamina: "Nitro" },
  disqualified: "Disqualified",
  isOut: (name: string) => `${isolated(name)} is disqualified`,
  debugPanel: {
    title: "Debugger",
    hold: "Hold",
    stepBack: "One tick back",
    step: "One tick on",
    tick: (tick: number) => `Tick ${tick}`,
    bots: "Bots",
    table: "Standings",
    toEditor: { name: "Code", label: "Back to the code" },
    hasErrors: "has errors",
    view: "Show",
    views: { log: "Log", fields: "Fields" },
    emptyLog: "Nothing printed so far. Try console.log(this.x) in a bot.",
    atLine: (line: number) => `Line ${line}`,
    repeats: (count: number) => `×${count}`,
    calls: "did",
    nothing: "nothing",
    isDead: "Destroyed, and waiting to respawn.",
  },
};
