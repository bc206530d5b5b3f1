import { encode } from "fast-png";
import type { Bitmap } from "./bitmap.ts";

/** Encodes with a colour table, which is less than half the size of true colour for pixel art. */
export function encodePng({ width, height, pixels }: Bitmap): Uint8Array {
  // The encoder wants every colour that is not opaque at the start of the table.
  const colours = [...new Set([0, ...pixels])].sort((a, b) => (a & 0xff) - (b & 0xff));
  if (colours.length > 256) throw new Error(`${colours.length} colours; a picture may have 256`);
  const indexOf = new Map(colours.map((colour, index) => [colour, index]));
  return encode(
    {
      width,
      height,
      depth: 8,
      channels: 1,
      data: Uint8Array.from(pixels, (colour) => indexOf.get(colour) ?? 0),
      palette: colours.map((colour) => [24, 16, 8, 0].map((shift) => (colour >>> shift) & 0xff)),
    },
    { zlib: { level: 9 } },
  );
}
