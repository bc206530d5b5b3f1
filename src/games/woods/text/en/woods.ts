import type { Medal } from "../../info.ts";
import type { Hint } from "../../model/level.ts";
import type { Loss } from "../../model/snapshot.ts";

const medals: Record<Medal, { name: string; note: string }> = {
  cleared: { name: "Cleared", note: "Finish the level" },
  flawless: { name: "Flawless", note: "Finish it at the first try" },
  perfect: { name: "Perfect", note: "Catch every firefly, or take no blow from Fear" },
};

const hints: Record<Hint, string> = {
  move: "Run",
  jump: "Jump",
  hold: "Hold to jump higher",
  stars: "Three stars open the door",
  standing: "Here you jump straight up",
  slide: "Hold to slide under",
  throw: "Throw an acorn",
};

const losses: Record<Loss, string> = {
  fell: "A long way down",
  thorns: "Caught on the thorns",
  spikes: "There were spikes under the grass",
  monster: "Too close to a creature",
  knife: "A knife was quicker",
  door: "The door wants three stars",
  boss: "Fear was too quick",
};

const chapters = ["Into the Forest", "The Run", "Hidden Dangers", "Fear"];

export const woodsText = {
  medals,
  hints,
  losses,
  chapters,
  headlines: { won: "Level clear!", lost: "Game over", finished: "Out of the woods!" },
  buttons: { jump: "Jump", slide: "Slide", fire: "Throw" },
  stars: "Stars",
  fireflies: "Fireflies",
  ofAll: (total: number) => `/${total}`,
  time: "Time",
  bestTime: "Best time",
  deaths: "Deaths",
  hits: "Hits",
  knockOuts: "Knock-outs",
  points: "Points",
  typeFirst: "Press the lit symbol",
  waiting: "Back at the next lantern",
  returning: "Back in a moment",
  carried: "Jump to land",
  health: "Health",
  story: {
    ending: "Home",
    "1a": "At dusk the fireflies came to the garden gate, and Wren and Pip followed them. Only a little way.",
    "1b": "When they turned round, the path had closed. But there was a door in an old stump, with room on it for three stars.",
    "2a": "The last door shut, and the sun went with it. Behind them, high among the branches, two pale eyes opened.",
    "2b": "“Don't look back,” said Wren. They ran.",
    "3a": "They ran until the wood was blue and still. Wren asked the fireflies, very politely, into her lantern.",
    "3b": "Nothing was chasing them now. The path ahead was smooth and quiet, and Pip did not trust one bit of it.",
    "4a": "In the heart of the wood it was waiting, as tall as the trees. It had grown with every step that they had run.",
    "4b": "So Wren stopped running. She lifted the lantern, looked straight at it, and began to name what she saw.",
    "5a": "Each name made it smaller, until all that was left fitted in Pip's hands. It had been lost in the dark too.",
    "5b": "The owl knew the way, once it was light. They were home before the kettle boiled.",
  },
  help: {
    moves: "Moves",
    byKeys: (note: string, first: string, second: string) => `${first} or ${second} · ${note}`,
    run: { name: "Run", note: "Left and right" },
    jump: { name: "Jump", note: "Hold it to go higher" },
    slide: { name: "Slide", note: "Under low things, from level 8" },
    throw: { name: "Throw", note: "An acorn, from level 8" },
    chapters: "Four chapters",
    chapterNotes: [
      "Find all three stars before you touch the door",
      "You run by yourself. Just jump",
      "Reach the door. Look where you step",
      "Press the symbol that is furthest right",
    ],
    things: "On the way",
    board: { name: "Boards", note: "They carry you" },
    mushroom: { name: "Mushrooms", note: "Springy" },
    firefly: { name: "Fireflies", note: "They know the way" },
    lantern: { name: "Lanterns", note: "Retry from here, and bring back the fallen" },
    together: "Together",
    company: {
      name: "Wren, Pip, Posy and Ash",
      note: "Stars are shared, and one at the door wins for all",
    },
    wisp: {
      name: "Wisps",
      note: "Drop behind and you are carried. With three or four, the fallen come back as wisps too",
    },
  },
};
