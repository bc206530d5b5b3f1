/**
 * One QuickJS in a WebAssembly instance of its own, with a fixed memory, a small stack and a clock
 * that the match sets. It is never taken apart: dropping the instance frees all of it.
 */

import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  DefaultIntrinsics,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSRuntime,
} from "quickjs-emscripten-core";
import { MEMORY_BYTES, STACK_BYTES, TURN_FUEL } from "../model/bots/limits.ts";
import { FUEL_EXPORT } from "./metering/fuel.ts";

const PAGES = MEMORY_BYTES / 65_536;

/** No interrupt stops a loop in a promise, and a proxy would run a bot's code when inspected. */
const INTRINSICS = { ...DefaultIntrinsics, Promise: false, Proxy: false };

/** The size of C's `struct tm`, in which a local time and its distance from UTC are given. */
const LOCAL_TIME_BYTES = 40;

const MARK = [0x426f_7441, 0x7265_6e61, 0x4d61_696c, 0x2d62_6f78];

export class Engine {
  /** What `Date` gives, in milliseconds. */
  now = 0;
  /** Whether it has asked for more memory than it may have. */
  isExhausted = false;
  onExhausted?: () => void;
  runtime!: QuickJSRuntime;
  private fuel!: WebAssembly.Global;
  private readonly memory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });

  /** `code` comes from `compileMetered`. */
  static async start(code: WebAssembly.Module): Promise<Engine> {
    const engine = new Engine();
    const { memory } = engine;
    memory.grow = () => {
      engine.isExhausted = true;
      engine.onExhausted?.();
      throw new RangeError("The memory is full");
    };
    let fail: (error: unknown) => void;
    const failed = new Promise<never>((_resolve, reject) => {
      fail = reject;
    });
    const emscriptenModule = {
      instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void) {
        WebAssembly.instantiate(code, engine.withMatchClock(imports))
          .then((instance) => {
            engine.fuel = instance.exports[FUEL_EXPORT] as WebAssembly.Global;
            done(instance);
          })
          .catch(fail);
        return {};
      },
    };
    const capped = newVariant(variant, { wasmMemory: memory, emscriptenModule });
    const quickJs = await Promise.race([newQuickJSWASMModuleFromVariant(capped), failed]);
    engine.runtime = quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES });
    return engine;
  }

  /** If so, the call that spent the last of it has thrown. */
  get isOutOfFuel(): boolean {
    return this.fuel.value < 0;
  }

  refuel(): void {
    this.fuel.value = TURN_FUEL;
  }

  newContext(): QuickJSContext {
    return this.runtime.newContext({ intrinsics: INTRINSICS });
  }

  /**
   * An ArrayBuffer for the guest, and the same cells for the host. The library gives only the
   * address of a copy, so the original, made just before it, is found by a mark.
   */
  share(context: QuickJSContext, length: number): [QuickJSHandle, Int32Array] {
    const marked = new Int32Array(length);
    marked.set(MARK);
    const buffer = context.newArrayBuffer(marked.buffer);
    const copyAt = context.getArrayBuffer(buffer).consume(({ value }) => value.byteOffset);
    const all = new Int32Array(this.memory.buffer);
    for (let at = copyAt / all.BYTES_PER_ELEMENT - length; at >= 0; at--) {
      if (MARK.every((cell, index) => all[at + index] === cell)) {
        return [buffer, all.subarray(at, at + length)];
      }
    }
    throw new Error("The shared cells are not in the engine's memory");
  }

  /**
   * Replaces the two imports that tell the time and the time zone. Their names are minified anew
   * in each release, so they are known by what they call.
   */
  private withMatchClock(imports: WebAssembly.Imports): WebAssembly.Imports {
    const inUniversalTime = (_seconds: bigint, address: number) => {
      new Uint8Array(this.memory.buffer, address, LOCAL_TIME_BYTES).fill(0);
    };
    for (const calls of Object.values(imports)) {
      for (const [name, call] of Object.entries(calls)) {
        if (String(call).includes("Date.now()")) calls[name] = () => this.now;
        if (String(call).includes(".getSeconds()")) calls[name] = inUniversalTime;
      }
    }
    return imports;
  }
}
