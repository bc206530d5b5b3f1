import { toBase64url } from "@exodus/bytes/base64.js";
import fc from "fast-check";
import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { packConfig, unpackConfig } from "../../src/shared/online/packed-config.ts";
import { CODE_ALPHABET, parseRoomCode } from "../../src/shared/online/room-code.ts";
import { LiveSession } from "../../src/worker/core/live-session.ts";
import { gameScript, lastLevelOf, MODES_FOR_SEVERAL } from "../worker/online/scripts.ts";
import { accepted, problemsOf } from "../worker/rounds.ts";

test.each([
  "ACD347",
  "acd347",
  " acd 347\n",
  "ACD-347",
  "acd–347",
  "ＡＣＤ３４７",
  "\u202AACD 347\u202C",
  "Join me: https://example.org/arcade/#/join/ACD347?as=screen.",
])("the code %j is read", (typed) => expect(parseRoomCode(typed)).toBe("ACD347"));

test.each(["", "ACD34", "ACD3477", "ACD34O", "<b>ACD"])("%j is no code", (typed) =>
  expect(parseRoomCode(typed)).toBeNull(),
);

test("no two characters of a code look alike", () => {
  for (const group of ["0OQD", "1IL", "2Z", "5S", "6G", "8B", "UV"])
    expect([...group].filter((one) => CODE_ALPHABET.includes(one)).length, group).toBeLessThan(2);
});

test.each(MODES_FOR_SEVERAL)("a config of $id $mode travels whole", async ({ id, mode }) => {
  const { game, config } = await gameScript(id, { mode, level: lastLevelOf(id, mode) });
  const replay = accepted(LiveSession.start(game, config)).replay();
  expect(accepted(unpackConfig(accepted(packConfig(replay))))).toEqual(replay);
});

test("junk, and a config that inflates without end, are refused", () => {
  const bomb = toBase64url(deflateSync(new Uint8Array(20_000_000).fill(91)));
  for (const packed of [bomb, ...fc.sample(fc.string(), { seed: 1, numRuns: 20 })])
    expect(problemsOf(unpackConfig(packed))).toHaveLength(1);
});
