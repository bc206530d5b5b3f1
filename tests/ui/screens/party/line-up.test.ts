import { expect, test } from "vitest";
import { seatsOf } from "../../../../src/shared/seating.ts";
import {
  withJoined,
  withOtherSides,
  withOwnDevicesFirst,
  withoutSeat,
} from "../../../../src/ui/screens/party/line-up.ts";

const TOUCH = { kind: "touch" };
const pad = (number) => ({ kind: "pad", pad: number });

function lineUp(party, claims = []) {
  const players = ["Ana", "Bo", "Cy", "Di"].map((nickname) => ({ nickname, autoFire: false }));
  return { party, players, claims };
}

/** Each seat's holder: a computer, or a person's name and device. */
function seated({ party, players, claims }) {
  let person = -1;
  return party.map((holder) => {
    if (holder !== "person") return holder;
    const claim = claims[++person];
    return `${players[person].nickname} ${claim?.kind ?? "any"}${claim?.pad ?? ""}`;
  });
}

test("without touch, the first press is the person's who is already seated", () => {
  const first = withJoined(lineUp(["person"]), pad(0), false);
  expect(seated(first)).toEqual(["Ana pad0"]);
  expect(seated(withJoined(first, pad(1), false))).toEqual(["Ana pad0", "Bo pad1"]);
});

test("on a touch screen a gamepad brings a new person, until all four seats have one", () => {
  const pads = [0, 1, 2].reduce((now, n) => withJoined(now, pad(n), true), lineUp(["person"]));
  expect(seated(pads)).toEqual(["Ana any", "Bo pad0", "Cy pad1", "Di pad2"]);
  const four = withJoined(pads, pad(3), true);
  expect(seated(four)[0]).toBe("Ana pad3");
  expect(withJoined(four, { kind: "keys", set: 0 }, true)).toBe(four);
});

test("in a full party a person takes the last computer's seat, and nobody else moves", () => {
  const full = lineUp(["person", "easy", "hard", "person"], [TOUCH, pad(0)]);
  expect(seated(withJoined(full, pad(1), true))).toEqual([
    "Ana touch",
    "easy",
    "Cy pad1",
    "Bo pad0",
  ]);
});

test("those who stay keep their names and devices, and the one who left is next to join", () => {
  const three = lineUp(["person", "person", "person"], [pad(0), pad(1), TOUCH]);
  const two = withoutSeat(three, 0);
  expect(seated(two)).toEqual(["Bo pad1", "Cy touch"]);
  expect(seated(withJoined(two, null, true))).toEqual(["Bo pad1", "Cy touch", "Ana any"]);
});

test("changing sides gives the first seat each team-mate in turn", () => {
  let now = lineUp(["person", "person", "hard", "person"], [TOUCH, pad(0), pad(1)]);
  const mates = [0, 1, 2].map(() => {
    now = withOtherSides(now);
    return seated(now)[2];
  });
  expect(mates).toEqual(["Bo pad0", "Cy pad1", "hard"]);
});

test("a person who moves takes their profile into the round", () => {
  const { party, players } = withoutSeat(lineUp(["person", "person", "person"]), 1);
  expect(seatsOf(party, players)).toEqual([
    { name: "Ana", computer: false },
    { name: "Cy", computer: false, profile: 2 },
  ]);
});

test("before a room opens, those with keys or a gamepad come first", () => {
  const party = lineUp(Array(4).fill("person"), [TOUCH, pad(1), null, pad(0)]);
  expect(seated(withOwnDevicesFirst(party))).toEqual(["Bo pad1", "Di pad0", "Ana touch", "Cy any"]);
});
