/** Summing up measurements, and printing them beside their targets. */

/** `share` runs from 0 to 1. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.min(Math.floor(sorted.length * share), sorted.length - 1)] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

/** For a figure that has no target. */
export function printRow(what: string, figure: string): void {
  console.log(`  ${what.padEnd(34)}${figure}`);
}

/** A target that is missed makes the exit status 1. */
export function report(what: string, figure: string, target: string, isMet: boolean): void {
  console.log(`  ${what.padEnd(34)}${figure.padEnd(44)}${isMet ? "meets" : "MISSES"} ${target}`);
  if (!isMet) process.exitCode = 1;
}
