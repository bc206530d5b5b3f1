import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  assignSeats,
  type Layout,
  type LayoutInput,
  touchPlayersThatFit,
} from "../../../src/ui/layout/layout.ts";
import { planController } from "../../../src/ui/layout/plan-controller.ts";
import { planLayout } from "../../../src/ui/layout/plan-layout.ts";
import { planTelevision } from "../../../src/ui/layout/plan-television.ts";
import { inset, type Rectangle } from "../../../src/ui/layout/rectangle.ts";
import { overlap, SLACK } from "./overlap.ts";

const ALONE: LayoutInput = {
  width: 390,
  height: 844,
  aspect: 1,
  players: 1,
  people: 1,
  touch: true,
  faceToFace: false,
  leftHanded: false,
};

/** Screens by their shorter side and their proportions, either way round. */
function screens(shorter: [number, number], ratio: [number, number]) {
  return fc
    .tuple(
      fc.integer({ min: shorter[0], max: shorter[1] }),
      fc.double({ min: ratio[0], max: ratio[1], noNaN: true }),
      fc.boolean(),
    )
    .map(([short, times, isUpright]) => {
      const long = Math.round(short * times);
      return isUpright ? { width: short, height: long } : { width: long, height: short };
    });
}

const PHONES = screens([320, 430], [568 / 320, 2.35]);
const TABLETS = screens([600, 1024], [4 / 3, 1.7]);
/** Unfolded phones are nearly square, and so are some windows. */
const OTHERS = screens([600, 1440], [1, 2.4]);

const SQUARE = { aspect: 1, widestAspect: undefined };

const PARTIES = fc.constantFrom(
  ...[1, 2, 3, 4].flatMap((players) =>
    Array.from({ length: players + 1 }, (_, people) => ({ players, people })),
  ),
);

function forAll(
  sizes: typeof PHONES,
  fixed: Partial<LayoutInput>,
  check: (layout: Layout, conditions: LayoutInput) => void,
  plan = planLayout,
): void {
  const choices = fc.record({
    aspect: fc.constantFrom(1, 3 / 4, 4 / 3, 16 / 9),
    widestAspect: fc.constantFrom(undefined, 2),
    touch: fc.boolean(),
    faceToFace: fc.boolean(),
    leftHanded: fc.boolean(),
    hasManyButtons: fc.boolean(),
    hasExtraButton: fc.boolean(),
  });
  fc.assert(
    fc.property(sizes, PARTIES, choices, (size, party, chosen) => {
      const conditions = { ...ALONE, ...size, ...party, ...chosen, ...fixed };
      check(plan(conditions), conditions);
    }),
    { seed: 1, numRuns: 2000 },
  );
}

function controlsOf({ pause, seats }: Layout): Rectangle[] {
  return [
    pause,
    ...seats.flatMap(({ controlAreas }) =>
      controlAreas ? [controlAreas.stick, controlAreas.buttons] : [],
    ),
  ];
}

function piecesOf(layout: Layout): Rectangle[] {
  const { field, status, seats } = layout;
  return [field, status, ...seats.flatMap(({ panel }) => panel ?? []), ...controlsOf(layout)];
}

function fieldShare({ field }: Layout, { width, height }: LayoutInput): number {
  return width < height ? field.width / width : field.height / height;
}

describe.each([
  ["phone", PHONES],
  ["tablet", TABLETS],
  ["other large screen", OTHERS],
])("on any %s", (_, sizes) => {
  test("nothing overlaps", () => {
    forAll(sizes, {}, (layout) => {
      const pieces = piecesOf(layout);
      expect(pieces.filter((a) => pieces.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    });
  });

  test("everything is on the screen, and the field keeps its proportions", () => {
    forAll(sizes, {}, (layout, screen) => {
      for (const { left, top, width, height } of piecesOf(layout)) {
        const margins = [left, top, screen.width - left - width, screen.height - top - height];
        expect(Math.min(...margins)).toBeGreaterThanOrEqual(-SLACK);
        expect(Math.min(width, height)).toBeGreaterThan(0);
      }
      const { aspect, widestAspect = aspect } = screen;
      expect(layout.field.width + 1).toBeGreaterThan(layout.field.height * aspect);
      expect(layout.field.width - 1).toBeLessThan(layout.field.height * widestAspect);
    });
  });

  test("each player has a panel, and each person has controls if all of them fit", () => {
    forAll(sizes, {}, ({ seats }, { players, people, ...screen }) => {
      expect(seats.filter(({ panel }) => panel)).toHaveLength(players);
      expect(seats.filter(({ controlAreas }) => controlAreas)).toHaveLength(
        people <= touchPlayersThatFit(screen) ? people : 0,
      );
    });
  });
});

test("on phones and tablets, every control has 48 px or more each way", () => {
  forAll(fc.oneof(PHONES, TABLETS), { touch: true }, (layout) => {
    for (const { width, height } of controlsOf(layout)) {
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(48);
    }
  });
});

test("on phones from 320×568, a square field takes 85% of the shorter side", () => {
  forAll(PHONES, SQUARE, (layout, conditions) => {
    expect(fieldShare(layout, conditions)).toBeGreaterThanOrEqual(0.85);
  });
});

test("on upright phones, a maze steered by swipes takes 88% of the width, above a 78 px stick", () => {
  const maze = {
    aspect: 17 / 23,
    widestAspect: undefined,
    canShrinkStick: true,
    faceToFace: false,
  };
  forAll(PHONES, { ...maze, people: 1 }, (layout, conditions) => {
    if (conditions.width > conditions.height) return;
    // The panels of three or four take a second row.
    const share = conditions.players > 2 ? 0.8 : 0.88;
    expect(fieldShare(layout, conditions)).toBeGreaterThanOrEqual(share);
    expect(layout.seats[0]?.controlAreas?.stick.height).toBeGreaterThanOrEqual(78);
  });
});

test("on tablets, a square field takes 75% of the shorter side with two players", () => {
  forAll(TABLETS, { ...SQUARE, players: 2, people: 2 }, (layout, conditions) => {
    expect(fieldShare(layout, conditions)).toBeGreaterThanOrEqual(0.75);
  });
});

test("face to face on a tablet, the second player's labels are turned half round", () => {
  const fixed = { players: 2, people: 2, touch: true, faceToFace: true };
  forAll(TABLETS, fixed, ({ seats: [near, far] }) => {
    expect(Math.abs(Number(far?.turns) - Number(near?.turns))).toBe(2);
  });
});

describe.each([3, 4])("%i round a tablet", (people) => {
  const party = { players: 4, people, touch: true, faceToFace: true };

  test("have a square field of 68% of the shorter side, or 83% from 768 px", () => {
    forAll(TABLETS, { ...SQUARE, ...party }, (layout, conditions) => {
      const isLarge = Math.min(conditions.width, conditions.height) >= 768;
      expect(fieldShare(layout, conditions)).toBeGreaterThanOrEqual(isLarge ? 0.83 : 0.68);
    });
  });

  test("each face the field, with the stick under their left hand", () => {
    const centre = ({ left, top, width, height }: Rectangle) => [
      left + width / 2,
      top + height / 2,
    ];
    /** How far `b` is to the right of `a`, and ahead of it, for someone who is turned. */
    const seenFrom = (a: Rectangle, b: Rectangle, turns: number) => {
      const [x, y] = centre(b).map((value, axis) => value - centre(a)[axis]);
      return { right: [x, y, -x, -y][turns], ahead: [-y, x, y, -x][turns] };
    };
    forAll(TABLETS, { ...party, leftHanded: false }, ({ seats }) => {
      for (const { controlAreas, panel, turns } of seats.slice(0, people)) {
        const { stick, buttons, both } = controlAreas;
        expect(seenFrom(both, panel, turns).ahead).toBeGreaterThan(0);
        if (both.width > both.height === (turns % 2 === 0))
          expect(seenFrom(stick, buttons, turns).right).toBeGreaterThan(0);
      }
      expect(Math.abs(seats[0].turns - seats[people - 1].turns) % 2).toBe(0);
    });
  });

  test("have no control within 12 px of Pause", () => {
    forAll(TABLETS, party, (layout) => {
      const [pause, ...others] = controlsOf(layout);
      expect(others.filter((other) => overlap(inset(pause, -12), other))).toEqual([]);
    });
  });

  test("are not turned when they sit side by side", () => {
    forAll(TABLETS, { ...party, faceToFace: false }, ({ seats }) => {
      expect(seats.map(({ turns }) => turns)).toEqual([0, 0, 0, 0]);
    });
  });
});

test("on phones, the panels of three or four are 120 by 36 px or more", () => {
  forAll(PHONES, { people: 1 }, ({ seats }) => {
    for (const { panel } of seats) {
      expect(panel.width).toBeGreaterThanOrEqual(120);
      expect(panel.height).toBeGreaterThanOrEqual(36);
    }
  });
});

test("each console bar has room for a row of buttons, and covers nothing", () => {
  forAll(fc.oneof(PHONES, TABLETS), { hasConsole: true, touch: true }, (layout) => {
    const pieces = piecesOf(layout);
    expect(pieces.filter((a) => pieces.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    for (const { width, height } of layout.seats.flatMap((seat) => seat.controlAreas?.both ?? []))
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(60);
  });
});

test("alone, the stick is on the left, unless the player is left-handed", () => {
  forAll(fc.oneof(PHONES, TABLETS), { people: 1 }, ({ seats: [seat] }, { leftHanded }) => {
    expect(Number(seat?.controlAreas?.stick.left) > Number(seat?.controlAreas?.buttons.left)).toBe(
      leftHanded,
    );
  });
});

test.each([
  { width: 820, height: 1180 },
  { width: 1180, height: 820 },
])("face to face at $width×$height, the status and Pause line up with the field", (screen) => {
  const pair = { players: 2, people: 2, faceToFace: true };
  const { field, status, pause } = planLayout({ ...ALONE, ...screen, ...pair });
  expect(status.left + status.width / 2).toBe(field.left + field.width / 2);
  expect(pause.left + pause.width).toBe(field.left + field.width);
});

describe("a field that can grow taller or wider", () => {
  const GROWING = { ...ALONE, aspect: 8 / 7, widestAspect: 16 / 9, tallestAspect: 16 / 21 };

  test.each([
    [360, 640],
    [390, 844],
  ])(
    "fills over half of an upright %i by %i phone, and leaves room for thumbs",
    (width, height) => {
      const { field, seats } = planLayout({ ...GROWING, width, height });
      expect(field.height).toBeGreaterThan(height / 2);
      expect(field.width).toBe(width - 8);
      expect(seats[0].controlAreas.stick.height).toBeGreaterThanOrEqual(200);
    },
  );

  test.each([
    { width: 1180, height: 820, touch: true, players: 1, people: 1 },
    { width: 1180, height: 820, touch: true, players: 2, people: 2 },
    { width: 1440, height: 900, touch: false, players: 1, people: 1 },
  ])("shows its whole width at $width×$height to $people", (screen) => {
    const { field } = planLayout({ ...GROWING, ...screen });
    expect(field.width / field.height).toBeCloseTo(GROWING.widestAspect);
    expect(field.width).toBeGreaterThan(0.9 * screen.width);
  });

  test("is no taller on a phone held sideways", () => {
    const sideways = { ...GROWING, width: 844, height: 390 };
    expect(planLayout(sideways)).toEqual(planLayout({ ...sideways, tallestAspect: undefined }));
  });
});

test.each([false, true])("a person in seat 2 has the solo controls (console: %s)", (hasConsole) => {
  forAll(fc.oneof(PHONES, TABLETS), { players: 2, people: 1, hasConsole }, (plan) => {
    const [other, own] = assignSeats(plan, [1]).seats;
    expect(own).toBe(plan.seats[0]);
    expect(own.controlAreas).toBeDefined();
    expect(other.panel).toBeDefined();
    expect(other.controlAreas).toBeUndefined();
  });
});

test("the corner has room for an extra button", () => {
  forAll(fc.oneof(PHONES, TABLETS), { hasExtraButton: true }, ({ pause }) => {
    expect(pause.width).toBeGreaterThanOrEqual(2 * 48);
  });
});

test.each([1, 2])("a controller for %i has large controls, and only their panels", (people) => {
  const check = (layout: Layout) => {
    const pieces = piecesOf(layout);
    expect(pieces.filter((a) => pieces.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    expect(layout.seats).toHaveLength(4);
    expect(layout.seats.filter(({ panel }) => panel)).toHaveLength(people);
    expect(layout.seats.map(({ turns }) => turns)).toEqual([0, 0, 0, 0]);
    for (const { width, height } of controlsOf(layout).slice(1))
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(100);
  };
  forAll(fc.oneof(PHONES, TABLETS), { players: 4, people }, check, planController);
});

test("a TV enlarges the HUD and still gives the field its height, and a phone does not", () => {
  const watching = { ...ALONE, players: 2, people: 0 };
  const { hudScale, field, seats } = planTelevision({ ...watching, width: 1920, height: 1080 });
  expect(hudScale).toBe(1.75);
  expect(seats.map(({ panel }) => panel?.height)).toEqual([98, 98]);
  expect(field.height).toBeGreaterThan(1050);
  expect(planTelevision({ ...watching, width: 844, height: 390 }).hudScale).toBeUndefined();
});

test.each([0, 4])("a TV gives four players large panels, with key hints for %i", (people) => {
  const party = { players: 4, people, touch: false, width: 1920, height: 1080 };
  const layout = planTelevision({ ...ALONE, ...party });
  const pieces = piecesOf(layout);
  expect(pieces.filter((a) => pieces.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  expect(layout.seats.map(({ panel }) => panel?.height)).toEqual([133, 133, 133, 133]);
  expect(layout.field.height).toBeGreaterThan(1050);
});
