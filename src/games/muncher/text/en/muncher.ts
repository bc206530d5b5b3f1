import type { Medal } from "../../info.ts";
import type { MuncherLevel } from "../../model/level.ts";
import type { KeeperKind } from "../../model/snapshot.ts";

interface Entry {
  name: string;
  note: string;
}

const keepers: Record<KeeperKind, Entry> = {
  fox: { name: "Fox", note: "Comes straight for you" },
  owl: { name: "Owl", note: "Cuts in ahead of you" },
  weasel: { name: "Weasel", note: "Takes the side that the fox does not" },
  toad: { name: "Toad", note: "Bold from afar, shy up close" },
};

const medals: Record<Medal, Entry> = {
  cleared: { name: "Cleared", note: "Eat every seed" },
  untouched: { name: "Untouched", note: "Win without being caught" },
  feast: { name: "Feast", note: "Win after eating every keeper on one chilli" },
};

/** For the fields that have no name of their own. */
const places: Record<MuncherLevel["theme"], string> = {
  hedge: "Wild Hedges",
  pumpkin: "Stray Pumpkins",
  greenhouse: "Old Glasshouses",
  frost: "Deep Frost",
  rooftop: "Far Rooftops",
  orchard: "Orchard",
};

export const muncherText = {
  keepers,
  medals,
  places,
  daily: "Daily maze",
  headlines: { won: "All eaten!", lost: "Caught!", finished: "The last garden is bare!" },
  orchard: {
    oranges: "Oranges",
    left: "Oranges left",
    steps: "Steps",
    wasted: (steps: number) => `${steps} wasted`,
    perfect: "Perfect",
    best: "Best",
    cleared: "Orchard cleared!",
    flawless: "A perfect round!",
  },
  hunt: {
    turn: (turn: number, turns: number) => `Turn ${turn} of ${turns}`,
    isPip: (name: string) => `\u2068${name}\u2069 is Pip!`,
    roles: { pip: "Pip", fox: "Fox" },
    pipNext: "Be Pip!",
    eat: "Pip eats all he can",
    chase: (points: string) => `Catch him for ${points}`,
    secondsLeft: "Seconds left",
    timeUp: "Time!",
    getaway: "Clean getaway!",
    haul: (name: string, points: string) => `\u2068${name}\u2069 +${points}`,
    over: "The hunt is over",
  },
  swipe: { alone: "Swipe anywhere to steer", pair: "Swipe near your own stick" },
  goal: "Eat every seed",
  fruitWorth: (points: string) => `Fruit is worth ${points}`,
  tips: { chilli: "Chillies scare the keepers", bite: "Bite them now!" },
  ready: "Ready!",
  seedsLeft: "Seeds left",
  lives: "Lives",
  out: "Back in the next maze",
  cleared: "Not a seed left",
  livesLost: "No lives left",
  tally: {
    food: "Seeds",
    keepers: "Keepers",
    fruit: "Fruit",
    getaways: "Getaways",
    catches: "Catches",
    assists: "Assists",
    points: "Points",
  },
  wholeRun: "Whole run",
  rules: {
    maze: "The maze",
    win: { name: "Eat every seed", note: "Pip has three lives, and another at 10,000 points" },
    chilli: {
      name: "Chillies turn the tables",
      note: "Bite the keepers for 200, 400, 800 and 1600",
    },
    turn: { name: "Turn early", note: "Pip takes the next opening, and cuts the corner" },
    fruit: { name: "Fruit", note: "Appears behind the shed, twice a maze" },
    tunnel: { name: "Tunnels", note: "Lead to the other side, and slow the keepers" },
    daily: { name: "Daily maze", note: "A new one every day, the same for everyone" },
    party: { name: "Three or four", note: "Two lives each, another sooner, and more keepers" },
    hunt: "The hunt",
    turns: {
      name: "Be Pip by turns",
      note: "For 20 seconds, while the others are foxes. Most points wins",
    },
    catch: { name: "Catch Pip", note: "500 for a catch, and 200 for being close to one" },
    sprint: {
      name: "Foxes sprint",
      note: "They soon outrun Pip, until he eats a chilli or is caught",
    },
    bite: { name: "Bite back", note: "After a chilli, keepers are worth 200, 300 and 400" },
    getaway: { name: "Clean getaway", note: "500 for a whole turn without being caught" },
    keepers: "The keepers",
    orchard: "The Orchard",
    oranges: { name: "Eat all 150 oranges", note: "A perfect round never crosses a bare cell" },
    edges: { name: "No walls", note: "Leave by one edge, and enter at the other" },
    race: { name: "Race your friends", note: "Whoever eats most wins" },
  },
};
