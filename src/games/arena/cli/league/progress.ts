import { arenaCliText } from "../text.ts";

const STEPS = 10;

/** On stderr: one line that is rewritten in a terminal, and elsewhere a line for each tenth. */
export function progressReporter(total: number): (played: number) => void {
  const stepAt = (played: number) => Math.floor((played * STEPS) / total);
  return (played) => {
    const words = arenaCliText.league.progress(played, total);
    if (process.stderr.isTTY) process.stderr.write(`\r${words}${played === total ? "\n" : ""}`);
    else if (stepAt(played) > stepAt(played - 1)) console.error(words);
  };
}
