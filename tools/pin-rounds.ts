/**
 * Adds replay files to the pinned rounds, each under its file's name and with the result that
 * today's rules give it: `npm run rules:pin -- FILE...`
 */

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { readFile } from "../src/shared/formats/file.ts";
import { REPLAY } from "../src/shared/formats/replay.ts";
import { parseReplay } from "../src/worker/core/recording.ts";
import { verify } from "../src/worker/core/verify.ts";
import { findDefinition } from "../src/worker/load-game.ts";
import { accepted } from "../tests/worker/rounds.ts";
import { pinRound } from "./pinned-rounds.ts";

const files = process.argv.slice(2);
if (files.length === 0) throw new Error("Name the replay files to pin.");

for (const file of files) {
  const text = readFileSync(file, "utf8");
  const replay = accepted(readFile(REPLAY, text));
  const game = accepted(await findDefinition(replay));
  const { state } = accepted(verify(accepted(parseReplay(game, replay))));
  const name = basename(file, ".json");
  const round = { name, replay: JSON.parse(text), result: game.result(state) };
  if (!pinRound(replay.game, replay.setup.rules, round)) {
    throw new Error(`A round named "${name}" is pinned already. Rename the file.`);
  }
  console.log(`Pinned "${name}" for ${replay.game}, rules ${replay.setup.rules}`);
}
