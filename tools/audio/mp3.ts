/** Encodes a signal as a mono MP3 of constant bit rate, which costs 6 kB a second. */

import { createMp3Encoder } from "wasm-media-encoders";
import { gaplessTag } from "./gapless-tag.ts";
import { SAMPLE_RATE, type Signal } from "./signal.ts";

const KILOBITS_A_SECOND = 48;
const FRAME_BYTES = (144_000 * KILOBITS_A_SECOND) / SAMPLE_RATE;

export async function encodeMp3(signal: Signal): Promise<Uint8Array> {
  const encoder = await createMp3Encoder();
  encoder.configure({
    channels: 1,
    sampleRate: SAMPLE_RATE,
    outputSampleRate: SAMPLE_RATE,
    bitrate: KILOBITS_A_SECOND,
  });
  // The encoder reuses the memory that it returns, so each piece is copied at once.
  const stream = Buffer.concat([encoder.encode([signal]).slice(), encoder.finalize().slice()]);
  return Buffer.concat([gaplessTag(stream, FRAME_BYTES, signal.length), stream]);
}
