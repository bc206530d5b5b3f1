import type { Bank } from "./bank.ts";
import { getOutput, outputsReplaced } from "./output.ts";

/** Simultaneous voices per effect. More would only be louder. */
const MAX_VOICES = 3;
/** Seconds. A sound that takes longer than this to load is skipped. */
const MAX_DELAY = 0.4;
/** Seconds. Effects shorter than this vary in pitch, so that repeats do not drone. */
const SHORT_EFFECT = 0.45;
const PITCH_SPREAD = 0.08;

const voices = new Map<AudioBuffer, number>();
outputsReplaced.subscribe(() => voices.clear());

export async function playOneShot(bank: Bank, name: string, delaySeconds = 0): Promise<void> {
  const output = getOutput();
  if (!output) return;
  const asked = performance.now();
  const buffer = (await bank.get(name))?.buffer;
  const isLate = performance.now() - asked > MAX_DELAY * 1000;
  // Sounds started on a locked context would all burst out at the first gesture.
  if (!buffer || isLate || output.context.state !== "running") return;
  const playing = voices.get(buffer) ?? 0;
  if (playing >= MAX_VOICES) return;

  const source = new AudioBufferSourceNode(output.context, { buffer });
  if (buffer.duration < SHORT_EFFECT)
    source.playbackRate.value += (Math.random() - 0.5) * PITCH_SPREAD;
  voices.set(buffer, playing + 1);
  source.onended = () => {
    source.disconnect();
    const left = (voices.get(buffer) ?? 1) - 1;
    if (left > 0) voices.set(buffer, left);
    else voices.delete(buffer);
  };
  source.connect(output.effects);
  source.start(output.context.currentTime + delaySeconds);
}
