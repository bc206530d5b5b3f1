/** Sounds that repeat until they are no longer wanted: engines, and music. */

import type { Bank } from "./bank.ts";
import { getOutput, outputsReplaced } from "./output.ts";

/** A loop restarted within this many seconds resumes where it stopped. */
const RESUME_WINDOW = 20;

/** Where each loop stopped in its buffer, and when on the context's clock. Seconds. */
const bookmarks = new WeakMap<AudioBuffer, { position: number; time: number }>();

class LoopSet {
  private bank: Bank | null = null;
  /** The function that fades each playing loop out. */
  private readonly playing = new Map<string, () => void>();

  constructor(
    private readonly bus: "music" | "effects",
    private readonly fadeSeconds: number,
  ) {
    outputsReplaced.subscribe(() => {
      const { bank } = this;
      const names = [...this.playing.keys()];
      this.play(null);
      this.play(bank, names);
    });
  }

  /** Fades in the named loops that are not playing, and fades out all others. */
  play(bank: Bank | null, names: readonly string[] = []): void {
    for (const [name, stop] of this.playing) {
      if (bank === this.bank && names.includes(name)) continue;
      stop();
      this.playing.delete(name);
    }
    this.bank = bank;
    for (const name of names) {
      if (bank && !this.playing.has(name)) this.playing.set(name, this.start(bank, name));
    }
  }

  /** Fades out whatever is playing from any other bank. */
  keepOnly(bank: Bank | null): void {
    if (bank !== this.bank) this.play(null);
  }

  private start(bank: Bank, name: string): () => void {
    const output = getOutput();
    if (!output) return () => undefined;
    const { context } = output;
    // A fade by `setTargetAtTime` can be interrupted by another with no jump. It is 98% done after
    // four time constants.
    const timeConstant = this.fadeSeconds / 4;
    let stop = () => {
      isWanted = false;
    };
    let isWanted = true;

    void bank.get(name).then((sound) => {
      if (!sound || !isWanted) return;
      const { buffer } = sound;
      const [loopStart = 0, loopEnd = buffer.duration] = sound.loop ?? [];
      const began = context.currentTime;
      const mark = bookmarks.get(buffer);
      const from = mark && began - mark.time < RESUME_WINDOW ? mark.position : 0;
      const source = new AudioBufferSourceNode(context, { buffer, loop: true, loopStart, loopEnd });
      const fader = new GainNode(context, { gain: 0 });
      source.connect(fader).connect(output[this.bus]);
      source.onended = () => fader.disconnect();
      source.start(0, from);
      fader.gain.setTargetAtTime(1, context.currentTime, timeConstant);
      stop = () => {
        const played = from + context.currentTime - began - loopStart;
        const position = loopStart + (played % (loopEnd - loopStart));
        bookmarks.set(buffer, { position, time: context.currentTime });
        fader.gain.setTargetAtTime(0, context.currentTime, timeConstant);
        source.stop(context.currentTime + 1.5 * this.fadeSeconds);
      };
    });
    return () => stop();
  }
}

export const music = new LoopSet("music", 1.2);
export const sustained = new LoopSet("effects", 0.12);
