/**
 * The "Info" frame that opens a gapless MP3. It states how much silence the encoder added at each
 * end; without it, every effect would start 35 ms late. The encoder used here does not write one.
 */

const SAMPLES_IN_FRAME = 1152;
const ENCODER_DELAY = 576;
/** Byte offsets within a mono MPEG-1 frame. */
const INFO = 21;
const LAME = INFO + 120;

function checksum(bytes: Uint8Array): number {
  let sum = 0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = sum & 1 ? (sum >>> 1) ^ 0xa001 : sum >>> 1;
  }
  return sum;
}

/** `stream` holds `samples` samples, in mono MPEG-1 frames of `frameBytes` bytes each. */
export function gaplessTag(stream: Uint8Array, frameBytes: number, samples: number): Uint8Array {
  const frames = stream.length / frameBytes;
  const padding = frames * SAMPLES_IN_FRAME - ENCODER_DELAY - samples;
  const fileBytes = frameBytes + stream.length;
  const tag = Buffer.alloc(frameBytes);
  tag.set(stream.subarray(0, 4));

  tag.write("Info", INFO);
  // Flags: the frame count, byte count, seek table and quality are all present.
  tag.writeUInt32BE(0b1111, INFO + 4);
  tag.writeUInt32BE(frames, INFO + 8);
  tag.writeUInt32BE(fileBytes, INFO + 12);
  for (let percent = 0; percent < 100; percent++) tag[INFO + 16 + percent] = percent * 2.56;

  tag.write("LAME3.100", LAME);
  // Method 1 is a constant bit rate.
  tag.writeUInt8(1, LAME + 9);
  tag.writeUIntBE((ENCODER_DELAY << 12) | padding, LAME + 21, 3);
  tag.writeUInt32BE(fileBytes, LAME + 28);
  tag.writeUInt16BE(checksum(stream), LAME + 32);
  tag.writeUInt16BE(checksum(tag.subarray(0, LAME + 34)), LAME + 34);
  return tag;
}
