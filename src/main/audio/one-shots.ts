import type { Bank } from "./bank.ts";
import { getOutput, outputsReplaced } from "./output.ts";

/** Simultaneous voices per effect. More would only be louder. */
const MAX_VOICES = 3;
/** Seconds. A sound that takes longer than this to load is skipped. */
const MAX_DELAY = 0.4;
/** Seconds. Effects shorter than this vary in pitch, so that repeats do not drone. */
const SHORT_EFFECT = 0.45;
const PITCH_SPREAD = 0.08;

/** When each voice ends, on the context's clock. That spares a callback for every sound. */
let voices = new WeakMap<AudioBuffer, number[]>();
outputsReplaced.subscribe(() => {
  voices = new WeakMap();
});

export async function playOneShot(bank: Bank, name: string, delaySeconds = 0): Promise<void> {
  const output = getOutput();
  if (!output) return;
  const asked = performance.now();
  const buffer = (await bank.get(name))?.buffer;
  const isLate = performance.now() - asked > MAX_DELAY * 1000;
  // Sounds started on a locked context would all burst out at the first gesture.
  if (!buffer || isLate || output.context.state !== "running") return;
  const now = output.context.currentTime;
  const ends = voices.get(buffer)?.filter((end) => end > now) ?? [];
  if (ends.length >= MAX_VOICES) return;
  const gain = bank.mix?.(name, buffer.duration) ?? 1;
  if (gain === 0) return;

  const playbackRate =
    buffer.duration < SHORT_EFFECT ? 1 + (Math.random() - 0.5) * PITCH_SPREAD : 1;
  const source = new AudioBufferSourceNode(output.context, { buffer, playbackRate });
  const voice = gain < 1 ? source.connect(new GainNode(output.context, { gain })) : source;
  voice.connect(output.effects);
  source.start(now + delaySeconds);
  voices.set(buffer, [...ends, now + delaySeconds + buffer.duration / playbackRate]);
}
