/** Finds the banks of sounds and turns each into MP3 files and an index. */

import arcade from "../../assets/audio/arcade/bank.ts";
import online from "../../assets/audio/online/bank.ts";
import { GAME_IDS } from "../../src/games/registry.ts";
import { loadAsset } from "../game-folders.ts";
import { unroll } from "./loop.ts";
import { renderSound } from "./mixer.ts";
import { encodeMp3 } from "./mp3.ts";
import type { Bank, Sound } from "./sound.ts";

/** An entry of index.json. `loop` is the window to repeat, in seconds. */
export interface IndexEntry {
  kind: Sound["kind"];
  loop?: [number, number];
}

/** Returns the arcade's own banks, and each game's. */
export async function loadBanks(): Promise<Record<string, Bank>> {
  const banks: Record<string, Bank> = { arcade, online };
  for (const game of GAME_IDS) banks[game] = await loadAsset(game, "audio/bank.ts");
  return banks;
}

/** Returns the contents of a bank's files, by name. */
export async function buildBank(bank: Bank): Promise<Record<string, Uint8Array | string>> {
  const files: Record<string, Uint8Array | string> = {};
  const index: Record<string, IndexEntry> = {};
  for (const [name, sound] of Object.entries(bank)) {
    const signal = renderSound(sound);
    const unrolled = sound.kind === "one-shot" ? undefined : unroll(signal);
    files[`${name}.mp3`] = await encodeMp3(unrolled?.samples ?? signal);
    index[name] = { kind: sound.kind, loop: unrolled?.loop };
  }
  files["index.json"] = `${JSON.stringify(index)}\n`;
  return files;
}
