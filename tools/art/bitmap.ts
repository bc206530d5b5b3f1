/** An image in memory, and the few operations that every art source shares. */

/** A colour as 0xRRGGBBAA. Zero is transparent. */
export type Colour = number;

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint32Array;
}

export function createBitmap(width: number, height: number, colour: Colour = 0): Bitmap {
  return { width, height, pixels: new Uint32Array(width * height).fill(colour) };
}

function contains({ width, height }: Bitmap, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** Everything outside the bitmap is transparent. */
export function getPixel(bitmap: Bitmap, x: number, y: number): Colour {
  return contains(bitmap, x, y) ? (bitmap.pixels[y * bitmap.width + x] ?? 0) : 0;
}

export function setPixel(bitmap: Bitmap, x: number, y: number, colour: Colour): void {
  if (contains(bitmap, x, y)) bitmap.pixels[y * bitmap.width + x] = colour;
}

/** Makes a bitmap by asking for the colour of each pixel. */
export function paint(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => Colour,
): Bitmap {
  const bitmap = createBitmap(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) setPixel(bitmap, x, y, colourAt(x, y));
  }
  return bitmap;
}

/** Copies the pixels of `source` that are not transparent onto `target`. */
export function stamp(target: Bitmap, source: Bitmap, left: number, top: number): void {
  for (let y = 0; y < source.height; y++) {
    for (let x = 0; x < source.width; x++) {
      const colour = getPixel(source, x, y);
      if (colour !== 0) setPixel(target, left + x, top + y, colour);
    }
  }
}

export function enlarge(bitmap: Bitmap, factor: number): Bitmap {
  return paint(bitmap.width * factor, bitmap.height * factor, (x, y) =>
    getPixel(bitmap, Math.floor(x / factor), Math.floor(y / factor)),
  );
}
