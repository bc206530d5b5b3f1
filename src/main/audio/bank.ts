/** A set of sounds by name. Files are fetched whole and decoded when first wanted. */

import { getOutput } from "./output.ts";

export interface Sound {
  buffer: AudioBuffer;
  /** The window to repeat, in seconds. */
  loop?: readonly number[];
}

type Index = Readonly<Record<string, { kind: string; loop?: readonly number[] }>>;

export class Bank {
  private readonly sounds = new Map<string, Promise<Sound | null>>();

  /** `addresses` is a glob of the bank's files: served addresses by source path. */
  constructor(
    private readonly index: Index,
    private readonly addresses: Readonly<Record<string, string>>,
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
    for (const [name, { kind }] of Object.entries(this.index)) {
      if (kind !== "music") void this.get(name);
    }
  }

  unload(): void {
    this.sounds.clear();
  }

  private async load(name: string): Promise<Sound | null> {
    const path = Object.keys(this.addresses).find((file) => file.endsWith(`/${name}.mp3`));
    const context = getOutput()?.context;
    if (!path || !context) return null;
    const response = await fetch(this.addresses[path] ?? path);
    const buffer = await context.decodeAudioData(await response.arrayBuffer());
    return { buffer, loop: this.index[name]?.loop };
  }
}
