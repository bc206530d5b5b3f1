/** Zstandard's numbers are little-endian, whether they fill bytes or are packed as bits. */

export function readNumber(bytes: Uint8Array, at: number, length: number): number {
  let number = 0;
  for (let index = at + length - 1; index >= at; index--) {
    number = number * 256 + (bytes[index] ?? 0);
  }
  return number;
}

/** Up to 17 bits, from a position counted in bits. */
export function readBits(bytes: Uint8Array, position: number, count: number): number {
  return (readNumber(bytes, position >> 3, 3) >> (position & 7)) & ((1 << count) - 1);
}

export function highestBit(number: number): number {
  return 31 - Math.clz32(number);
}

/** Takes bits from the end of a stream, whose last set bit marks where they begin. */
export function readBackwards(stream: Uint8Array): (count: number) => number {
  let position = (stream.length - 1) * 8 + highestBit(stream.at(-1) ?? 0);
  return (count) => {
    position -= count;
    if (position < 0) throw new RangeError("The stream has run out");
    return readBits(stream, position, count);
  };
}
