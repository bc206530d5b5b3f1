/** A long round stays small enough to send. `npm run bench` prints the figures. */

import { expect, test } from "vitest";
import { decodeDigits } from "../../../src/shared/formats/digits.ts";
import { writeFile } from "../../../src/shared/formats/file.ts";
import { writeLink } from "../../../src/shared/formats/link.ts";
import { REPLAY } from "../../../src/shared/formats/replay.ts";
import { FIVE_MINUTES, INPUT_CHANGES, playFiveMinutes } from "./five-minute-round.ts";
import { SITE } from "./samples.ts";

test("five minutes at five input changes a second take under 8 kB, as a file and as a link", () => {
  const replay = playFiveMinutes().replay();
  expect(replay.ticks).toBe(FIVE_MINUTES);
  expect(decodeDigits(replay.tracks[0]?.runs ?? "")).toHaveLength(2 * INPUT_CHANGES);
  expect(Buffer.byteLength(writeFile(REPLAY, replay))).toBeLessThan(8000);
  expect(writeLink(SITE, replay)?.length).toBeLessThan(8000);
});
