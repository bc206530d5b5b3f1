import { MAX_SOURCE_BYTES } from "../../../../shared/round.ts";

const LIMIT = `${MAX_SOURCE_BYTES / 1000} kB`;

const isolated = (name: string) => `\u2068${name}\u2069`;
const counted = (count: number, one: string, many = `${one}s`) =>
  `${count} ${count === 1 ? one : many}`;

export const workshopText = {
  editor: {
    views: "Show",
    code: "Code",
    backButton: "Edit code",
    reference: "Reference",
    undo: "Undo",
    redo: "Redo",
    symbols: "Symbol keys",
    cursorLeft: "Cursor left",
    cursorRight: "Cursor right",
    shortcuts: "Ctrl+Enter runs · Ctrl+Space suggests · Ctrl+] indents · Tab leaves",
    errorPrefix(line: number | undefined, wasRun: boolean): string {
      if (!line) return wasRun ? "In the last run:" : "";
      return wasRun ? `Line ${line}, in the last run:` : `Line ${line}:`;
    },
    tooLarge: (bytes: number) =>
      `That would make ${Math.ceil(bytes / 1000)} kB of code, and the limit is ${LIMIT}. Nothing was changed.`,
  },
  otherTab: {
    changed: "Changed in another tab",
    deleted: "Deleted in another tab",
    keptAs: (name: string) => `What you typed here is kept in My bots, as ${isolated(name)}.`,
    stillHere: "Its code is still open here, and is gone once you leave.",
    openCopy: "Open it",
    keepCopy: "Keep a copy",
  },
  lesson: {
    tab: "Lesson",
    goal: "Goal",
    limit: (ticks: number) => `Time limit: ${ticks} ticks`,
    field: "The field at the start",
    run: "Run",
    write: "Write the code",
    stuck: "Stuck?",
    hint: "Hint",
    solution: "Solution",
    useSolution: "Use it in place of mine",
    startOver: "Start over",
    startOverTitle: "Start over?",
    replaces: "Your code is replaced. Undo brings it back, until the arcade is closed or reloaded.",
    keep: "Copy my code to My bots",
    kept: "Copied to My bots",
  },
  bots: {
    title: "My bots",
    tab: "Bot",
    own: "Yours",
    opponents: "Opponents",
    opponentsNote: "From harmless to hard. Open one to read its code.",
    none: "A new bot starts out as Dice. Teach it better.",
    create: "New bot",
    firstName: "My bot",
    unnamed: "Unnamed",
    lines: (count: number) => counted(count, "line"),
    more: (name: string) => `More about ${isolated(name)}`,
    name: "Name",
    duplicate: "Duplicate",
    export: "Export .js",
    remove: "Delete",
    removeTitle: "Delete this bot?",
    removeNote: (name: string) => `${isolated(name)} will be gone for good.`,
    test: "Test",
    testAgainst: "Test against",
    against: (name: string) => `Test against ${isolated(name)}`,
    copy: "Copy to My bots",
  },
  files: {
    import: "Import .js",
    imported: (count: number) => `${counted(count, "bot")} imported.`,
    alreadyHere: (file: string, name: string) =>
      `${isolated(file)} is here already, as ${isolated(name)}.`,
    renamed: (file: string, name: string) => `${isolated(file)} is called ${isolated(name)} here.`,
    refused: (file: string, cause: string) => `${isolated(file)} was not imported: ${cause}.`,
    causes: {
      "too-large": `it is over the limit of ${LIMIT}`,
      "not-text": "it is not a text file",
      unreadable: "the browser could not read it",
    },
    faulty: (file: string, error: string) => `${isolated(file)} needs mending. ${error}.`,
  },
  shared: {
    title: "A shared bot",
    question: "Someone sent you this code. None of it has run. Save it to My bots?",
    alreadySaved: (name: string) =>
      `It is in My bots already, as ${isolated(name)}. Saving opens that one.`,
    save: "Save",
    decline: "No thanks",
  },
  match: {
    title: "Match",
    drive: "Drive",
    start: "Start",
    lineUp: (count: number, most: number) => `Tanks ${count}/${most}`,
    add: "Add a bot",
    addOne: (name: string) => `Add ${isolated(name)}`,
    removeOne: (name: string) => `Remove ${isolated(name)}`,
    tooFew: "A match needs two tanks or more.",
    speeds: { 1: "Slow", 2: "Medium", 4: "Fast" },
    speed: (ticks: number) => `Speed: ${ticks} ticks a second`,
  },
  league: {
    title: "League",
    about: (rounds: number) => `Every bot duels every other ${rounds} times, and earns a rating.`,
    entrants: (count: number, most: number) => `Entrants ${count}/${most}`,
    tooFew: "A league needs two bots or more.",
    start: "Play the league",
    matches: (count: number) => counted(count, "match", "matches"),
    progress: (played: number, total: number) => `${played} of ${total} matches`,
    resume: "Continue",
    stop: "Stop",
    startOver: {
      title: "Start a new league?",
      note: (played: number) =>
        `It replaces the waiting one, with ${counted(played, "match", "matches")} played.`,
      action: "Start anew",
    },
    leaveTitle: "Leave the league?",
    leaveNote:
      "It stops while you are away. The matches played so far are kept, and you can continue it here.",
    leave: "Leave",
    table: "Table",
    record: (won: number, drawn: number, lost: number) =>
      `${won} won · ${drawn} drawn · ${lost} lost`,
    rating: "Rating",
    disqualified: (count: number) => `Disqualified in ${counted(count, "match", "matches")}`,
    changes: { changed: "Changed since", deleted: "Deleted since" },
    fixturesNote: "Open a bot to see its matches.",
    watch: "Choose a match to watch it.",
    unwatchable: "A match cannot be shown again once one of its bots has changed.",
    outcomes: { won: "Won", drawn: "Drew", lost: "Lost" },
    score: (kills: number, against: number) => `${kills}–${against}`,
    versus: (name: string) => `against ${isolated(name)}`,
  },
  rules: {
    goal: "The idea",
    write: {
      name: "Write its mind",
      note: "Your JavaScript runs five times a second, and gives the tank its orders.",
    },
    win: {
      name: "Most kills wins",
      note: "A match lasts three minutes. A tie goes to the tank with fewer deaths.",
    },
    tank: "Your tank",
    drive: { name: "Drive", note: "One unit a tick, in four directions. The arena is 100 by 120." },
    fire: {
      name: "Fire",
      note: "Three shots at once, then one every ten ticks. Three near hits destroy a tank.",
    },
    nitro: { name: "Nitro", note: "A burst forward. At speed, a tank skids when it turns." },
    shield: { name: "Shield", note: "Ten safe ticks after each spawn. Firing ends them." },
    power: {
      name: "Double damage",
      note: "It lies at the centre, and lasts 50 ticks or until you die.",
    },
    respawn: {
      name: "Respawn",
      note: "A destroyed tank is back in ten ticks, and its bot remembers.",
    },
    play: "Ways to play",
    lessons: { name: "Lessons", note: "Eight goals, from a first line of code to a real fighter." },
    debug: { name: "Debugger", note: "Hold a match, step through it, and read each bot's log." },
    byHand: {
      name: "Drive",
      note: "Take a tank yourself against your bots, alone or with a friend.",
    },
    league: { name: "League", note: "Your bots duel the built-in ones for a rating." },
    sandbox: {
      name: "Safe to share",
      note: "A bot can reach nothing but its tank. One that hangs is disqualified.",
    },
  },
};
