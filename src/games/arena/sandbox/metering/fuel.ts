/**
 * Fuel metering. QuickJS's interrupt does not count the work inside a built-in such as `indexOf`,
 * and a clock would judge that work differently on each device. So QuickJS's WebAssembly is
 * rewritten to count down an exported global, and to trap when it goes below zero.
 */

import { concat, encodeInteger, Op, Reader, withSize } from "./wasm-binary.ts";

export const FUEL_EXPORT = "fuel";

const HEADER_BYTES = 8;
const Section = { globals: 6, exports: 7, code: 10 } as const;
const EMPTY_BLOCK = 0x40;
const GLOBAL_KIND = 3;
const MUTABLE_I32 = [0x7f, 1];
/** 2 ** 31 - 1 in signed LEB128. */
const MOST_FUEL = [0xff, 0xff, 0xff, 0xff, 0x07];
/** Copying or filling 64 bytes costs about as much as one turn of a loop. */
const BYTES_PER_UNIT_LOG2 = 6;

interface Charges {
  loop: readonly number[];
  bulkMemory: readonly number[];
}

/** The module must define globals and import none, as Emscripten's do. */
export function compileMetered(wasm: Uint8Array): Promise<WebAssembly.Module> {
  const reader = new Reader(wasm.subarray(HEADER_BYTES));
  const parts: ArrayLike<number>[] = [wasm.subarray(0, HEADER_BYTES)];
  // The index of the fuel's global. The one after it is scratch space.
  let fuel = 0;
  while (!reader.isDone) {
    const id = reader.byte();
    const section = reader.sized();
    let contents: ArrayLike<number>[] = [section];
    if (id === Section.globals) {
      fuel = new Reader(section).integer();
      const global = [...MUTABLE_I32, Op.i32Const, ...MOST_FUEL, Op.end];
      contents = withEntries(section, [global, global]);
    } else if (id === Section.exports) {
      const name = withSize([new TextEncoder().encode(FUEL_EXPORT)]);
      contents = withEntries(section, [[...name, GLOBAL_KIND, ...encodeInteger(fuel)]]);
    } else if (id === Section.code) {
      contents = meterFunctions(section, chargesTo(fuel));
    }
    parts.push([id], withSize(contents));
  }
  return WebAssembly.compile(concat(parts));
}

function withEntries(section: Uint8Array, entries: number[][]): ArrayLike<number>[] {
  const reader = new Reader(section);
  return [encodeInteger(reader.integer() + entries.length), reader.rest(), ...entries];
}

function chargesTo(fuel: number): Charges {
  const get = (global: number) => [Op.globalGet, ...encodeInteger(global)];
  const set = (global: number) => [Op.globalSet, ...encodeInteger(global)];
  const charge = (cost: number[]) => [
    ...[...get(fuel), ...cost, Op.i32Subtract, ...set(fuel)],
    ...[...get(fuel), Op.i32Const, 0, Op.i32LessThan, Op.if, EMPTY_BLOCK, Op.unreachable, Op.end],
  ];
  // The length is on top of the stack, and must be there again afterwards.
  const length = fuel + 1;
  const lengthCost = [...get(length), Op.i32Const, BYTES_PER_UNIT_LOG2, Op.i32ShiftRight];
  return {
    loop: charge([Op.i32Const, 1]),
    bulkMemory: [...set(length), ...charge(lengthCost), ...get(length)],
  };
}

function meterFunctions(section: Uint8Array, charges: Charges): ArrayLike<number>[] {
  const reader = new Reader(section);
  const count = reader.integer();
  const bodies = Array.from({ length: count }, () => meterBody(reader.sized(), charges));
  return [encodeInteger(count), ...bodies];
}

function meterBody(body: Uint8Array, charges: Charges): Uint8Array {
  const reader = new Reader(body);
  // Each group of locals is a count and a type.
  reader.skipIntegers(2 * reader.integer());
  const parts: ArrayLike<number>[] = [];
  let copied = 0;
  const insert = (offset: number, code: readonly number[]) => {
    parts.push(body.subarray(copied, offset), code);
    copied = offset;
  };
  while (!reader.isDone) {
    const start = reader.offset;
    const opcode = reader.instruction();
    if (opcode === Op.loop) insert(reader.offset, charges.loop);
    if (opcode === Op.memoryCopy || opcode === Op.memoryFill) insert(start, charges.bulkMemory);
  }
  return withSize([...parts, body.subarray(copied)]);
}
