import type { Events, TowerState } from "../state.ts";

export function chooseSounds(
  { outcome, wave, enemies, isPlanning }: TowerState,
  events: Events,
): void {
  const hasBoss = enemies.some(({ kind }) => kind === "boss");
  events.music(outcome ? null : wave === 0 ? "menu" : hasBoss ? "boss-wave" : "waves");
  if (outcome || isPlanning) return;
  if (enemies.some(({ kind }) => kind !== "smaller")) events.sustain("march");
  if (enemies.some(({ kind }) => kind === "smaller")) events.sustain("rotor");
}
