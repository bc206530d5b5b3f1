/**
 * QuickJS in its own WebAssembly instance, with fixed memory, a small stack and the match's clock.
 * Handles need no disposal: dropping the instance frees everything.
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

/** Interrupts cannot stop a promise loop, and inspecting a proxy would run the bot's code. */
const INTRINSICS = { ...DefaultIntrinsics, Promise: false, Proxy: false };

/** The size of C's `struct tm`, in which a local time and its distance from UTC are given. */
const LOCAL_TIME_BYTES = 40;

const MARK = [0x426f_7441, 0x7265_6e61, 0x4d61_696c, 0x2d62_6f78];

export class QuickJsEngine {
  /** What `Date` gives, in milliseconds. */
  now = 0;
  /** Whether it has asked for more memory than it may have. */
  isExhausted = false;
  onExhausted?: () => void;
  runtime!: QuickJSRuntime;
  private fuel!: WebAssembly.Global;
  private readonly memory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });

  /** `code` comes from `compileMetered`. */
  static async start(code: WebAssembly.Module): Promise<QuickJsEngine> {
    const engine = new QuickJsEngine();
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

  /** Running out of fuel traps, so the call that did so has thrown. */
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
   * Creates a guest ArrayBuffer and a host view of the same memory. The library exposes only a
   * copy's address, so the original, allocated just before it, is found by searching for MARK.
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
   * Replaces the imports for the time and the time zone. Their names are minified differently in
   * each release, so they are identified by their source text.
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
