import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { encodeDigits } from "../../../src/shared/formats/digits.ts";
import { actionListSchema } from "../../../src/shared/formats/replay.ts";
import { decodePacket, encodePacket, SEQUENCES } from "../../../src/worker/online/packet.ts";

const FORMAT = { round: 7, tracks: 3, players: 2, vocabulary: ["left", "fire"] };
const SEEDED = { seed: 1, numRuns: 500 };

const name = fc.oneof(fc.constantFrom(...FORMAT.vocabulary), fc.string({ maxLength: 24 }));
const command = fc
  .tuple(name, fc.array(fc.integer({ min: -32_768, max: 32_767 }), { maxLength: 7 }))
  .map(([first, rest]) => [first, ...rest]);
const list = fc.array(fc.oneof(name, command), { maxLength: 3 });
const tick = fc.nat(1_000_000);
const plain = (fields) => fc.record(fields, { noNullPrototype: true });

const packets = plain({
  sequence: fc.nat(SEQUENCES - 1),
  term: fc.nat(5000),
  leader: fc.constantFrom(null, 0, 1),
  isSynced: fc.boolean(),
  isAway: fc.boolean(),
  isOver: fc.boolean(),
  logLength: tick,
  tick,
  advantages: fc.array(fc.integer({ min: -1e6, max: 1e6 }), { minLength: 2, maxLength: 2 }),
  minded: fc.subarray([0, 1]),
  offers: fc.array(
    plain({ track: fc.nat(2), from: tick, lists: fc.array(list, { maxLength: 5 }) }),
    {
      maxLength: 3,
    },
  ),
  slice: fc.option(
    plain({
      from: tick,
      hash: fc.nat(0xf_ffff),
      inputs: fc.array(fc.tuple(list, list, list), { maxLength: 5 }),
    }),
  ),
  check: fc.option(plain({ tick, hash: fc.nat(2 ** 30 - 1) })),
});

function expectSafe(text) {
  const packet = decodePacket(text, FORMAT);
  const lists = [
    ...(packet?.offers.flatMap((offer) => offer.lists) ?? []),
    ...(packet?.slice?.inputs.flat() ?? []),
  ];
  for (const one of lists) expect(v.is(actionListSchema, one)).toBe(true);
  for (const { track } of packet?.offers ?? []) expect(track).toBeLessThan(FORMAT.tracks);
}

test("a packet is read as it was written", () => {
  fc.assert(
    fc.property(packets, (packet) => {
      expect(decodePacket(encodePacket(packet, FORMAT), FORMAT)).toEqual(packet);
    }),
    SEEDED,
  );
});

test("a packet of another round is not read", () => {
  const [packet] = fc.sample(packets, SEEDED);
  expect(decodePacket(encodePacket(packet, FORMAT), { ...FORMAT, round: 8 })).toBeNull();
});

test("a spectator's packet is read only if it holds no input", () => {
  fc.assert(
    fc.property(packets, (packet) => {
      const hasInput = packet.offers.length > 0 || packet.slice !== null;
      const read = decodePacket(encodePacket(packet, FORMAT), FORMAT, false);
      expect(read).toEqual(hasInput ? null : packet);
    }),
    SEEDED,
  );
});

test("a damaged packet is refused, or holds only what a replay can", () => {
  const damage = fc.tuple(packets, fc.nat(), fc.nat(3), fc.string({ maxLength: 3 }));
  fc.assert(
    fc.property(damage, ([packet, place, length, added]) => {
      const text = encodePacket(packet, FORMAT);
      const at = place % text.length;
      expectSafe(text.slice(0, at) + added + text.slice(at + length));
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});

test("any numbers and any words are refused, or hold only what a replay can", () => {
  const numbers = fc.array(fc.oneof(fc.nat(4), fc.nat(2 ** 30 - 1)), {
    maxLength: 60,
    size: "max",
  });
  fc.assert(
    fc.property(numbers, fc.array(fc.jsonValue()), (rest, words) =>
      expectSafe(encodeDigits([FORMAT.round, ...rest]) + JSON.stringify(words)),
    ),
    { ...SEEDED, numRuns: 3000 },
  );
});
