/** As much of the WebAssembly binary format as it takes to insert instructions into a module. */

export const Op = {
  unreachable: 0x00,
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  globalGet: 0x23,
  globalSet: 0x24,
  i32Const: 0x41,
  i32LessThan: 0x48,
  i32Subtract: 0x6b,
  i32ShiftRight: 0x76,
  /** After the prefix 0xfc. */
  memoryCopy: 0xfc0a,
  memoryFill: 0xfc0b,
} as const;

const PREFIX = 0xfc;
const BRANCH_TABLE = 0x0e;
const FLOAT_BYTES = new Map([
  [0x43, 4], // f32.const
  [0x44, 8], // f64.const
]);

/** For each range of opcodes, how many LEB128 integers follow. */
const IMMEDIATES: readonly (readonly [first: number, last: number, count: number])[] = [
  [0x45, 0xc4, 0], // arithmetic
  [0x20, 0x24, 1], // locals and globals
  [0x28, 0x3e, 2], // loads and stores
  [0x3f, 0x42, 1], // memory size, integer constants
  [0x00, 0x01, 0], // unreachable, nop
  [0x02, 0x04, 1], // block, loop, if
  [0x05, 0x05, 0], // else
  [0x0b, 0x0b, 0], // end
  [0x0c, 0x0d, 1], // br, br_if
  [0x0f, 0x0f, 0], // return
  [0x10, 0x10, 1], // call
  [0x11, 0x11, 2], // call_indirect
  [0x1a, 0x1b, 0], // drop, select
  [0xfc00, 0xfc07, 0], // saturating conversions
  [Op.memoryCopy, Op.memoryCopy, 2],
  [Op.memoryFill, Op.memoryFill, 1],
];

export class Reader {
  offset = 0;

  constructor(readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.offset >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.offset++] ?? 0;
  }

  /** An unsigned LEB128 integer. It also steps over a signed one. */
  integer(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** Bytes that follow their own length. */
  sized(): Uint8Array {
    const length = this.integer();
    this.offset += length;
    return this.bytes.subarray(this.offset - length, this.offset);
  }

  rest(): Uint8Array {
    return this.bytes.subarray(this.offset);
  }

  /** Steps over one instruction, and gives its opcode. */
  instruction(): number {
    const first = this.byte();
    const opcode = first === PREFIX ? (PREFIX << 8) + this.integer() : first;
    const floatBytes = FLOAT_BYTES.get(opcode);
    if (floatBytes) this.offset += floatBytes;
    else this.skipIntegers(opcode === BRANCH_TABLE ? this.integer() + 1 : immediatesOf(opcode));
    return opcode;
  }

  skipIntegers(count: number): void {
    for (let left = count; left > 0; left--) this.integer();
  }
}

function immediatesOf(opcode: number): number {
  for (const range of IMMEDIATES) if (opcode >= range[0] && opcode <= range[1]) return range[2];
  throw new Error(`Unknown WebAssembly opcode 0x${opcode.toString(16)}`);
}

export function encodeInteger(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...encodeInteger(value >>> 7)];
}

export function concat(parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** The parts as one, after their length. */
export function withSize(parts: readonly ArrayLike<number>[]): Uint8Array {
  const whole = concat(parts);
  return concat([encodeInteger(whole.length), whole]);
}
