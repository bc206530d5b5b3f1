/** Finds the banks in assets/audio and turns each into MP3 files and an index. */

import { readdirSync } from "node:fs";
import { unroll } from "./loop.ts";
import { renderSound } from "./mixer.ts";
import { encodeMp3 } from "./mp3.ts";
import type { Bank, Sound } from "./sound.ts";

const FOLDER = new URL("../../assets/audio/", import.meta.url);

/** An entry of index.json. `loop` is the window to repeat, in seconds. */
export interface IndexEntry {
  kind: Sound["kind"];
  loop?: [number, number];
}

/** Returns every bank, by the name of its folder. */
export async function loadBanks(): Promise<Record<string, Bank>> {
  const banks: Record<string, Bank> = {};
  for (const entry of readdirSync(FOLDER, { withFileTypes: true })) {
    if (!entry.isDirectory()) continue;
    banks[entry.name] = (await import(new URL(`${entry.name}/bank.ts`, FOLDER).href)).default;
  }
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
