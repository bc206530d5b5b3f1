/** A set of sounds by name. Files are fetched whole and decoded when first wanted. */

import { getOutput } from "./output.ts";

export interface Sound {
  buffer: AudioBuffer;
  /** The window to repeat, in seconds. */
  loop?: readonly number[];
}

/** The default export of generated/audio/<bank>.ts. */
interface SoundFiles {
  index: Readonly<Record<string, { kind: string; loop?: readonly number[] }>>;
  addresses: Readonly<Record<string, string>>;
}

/** The gain of a one-shot that is about to play for `seconds`. At 0 it is skipped. */
export type Mix = (name: string, seconds: number) => number;

export class Bank {
  private readonly sounds = new Map<string, Promise<Sound | null>>();

  constructor(
    private readonly files: SoundFiles,
    readonly mix?: Mix,
  ) {}

  /** Null if it fails to load. That never blocks play, and the next request tries again. */
  get(name: string): Promise<Sound | null> {
    let sound = this.sounds.get(name);
    if (!sound) {
      sound = this.load(name).catch(() => {
        this.sounds.delete(name);
        return null;
      });
      this.sounds.set(name, sound);
    }
    return sound;
  }

  /** Music is left until it is named: decoded, a track takes several megabytes. */
  preloadEffects(): void {
    for (const [name, { kind }] of Object.entries(this.files.index)) {
      if (kind !== "music") void this.get(name);
    }
  }

  unload(): void {
    this.sounds.clear();
  }

  private async load(name: string): Promise<Sound | null> {
    const address = this.files.addresses[name];
    const context = getOutput()?.context;
    if (!address || !context) return null;
    const response = await fetch(address);
    const buffer = await context.decodeAudioData(await response.arrayBuffer());
    return { buffer, loop: this.files.index[name]?.loop };
  }
}
