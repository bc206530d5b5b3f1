/** The party screen, and the tally wherever it is shown. */

import { appText } from "./app.ts";

const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });

export const partyText = {
  title: "Party",
  seats: "Seats",
  join: "Join",
  joinSeat: (player: string) => `Join as ${player}`,
  howToJoin: (keys: string[]) =>
    keys.length > 0
      ? `To join, press a button on your gamepad, or your fire key: ${EITHER.format(keys)}.`
      : "To join, press a button on your gamepad.",
  howToJoinByTouch: "To join, tap the next seat, or press a button on your gamepad.",
  addComputer: "Give a seat to the computer",
  remove: (name: string) => `Remove ${name}`,
  strength: (name: string, strength: string) => `${name} plays at ${strength}. Change it`,
  devices: { any: "Any controls", touch: "Touch", pad: (number: number) => `Gamepad ${number}` },
  changeSides: "Change sides",
  tooSmall: (fits: number) =>
    `This screen has room for ${fits} on touch. The others need a gamepad, keys or a phone.`,
  usePhones: "Use phones as controllers",
  game: "Game",
  tally: {
    title: "Tally",
    rounds: (count: number) => (count === 1 ? "1 round" : `${appText.number(count)} rounds`),
    rule: "Each round gives you a point for every player that you finish ahead of.",
    wins: "Wins",
    points: "Points",
    reset: "New tally",
    wasReset: "The tally has started afresh.",
  },
};
