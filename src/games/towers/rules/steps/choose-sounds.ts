import { AIRCRAFT, isBoss, type Land, specialisationOf } from "../../model/kinds.ts";
import type { TowerSounds } from "../../model/snapshot.ts";
import type { Events, TowerState } from "../state.ts";

const TUNES: Record<Land, TowerSounds["music"]> = {
  pasture: "waves",
  orchard: "waves",
  pass: "waves",
  waste: "waves",
  coast: "coast",
  snow: "snow",
  marsh: "marsh",
  foundry: "foundry",
};

export function chooseSounds(state: TowerState, events: Events): void {
  const { setup, outcome, hasStarted, enemies, towers, isPlanning } = state;
  const tune = enemies.some(({ kind }) => isBoss(kind)) ? "boss-wave" : TUNES[setup.map.land];
  events.music(outcome ? null : hasStarted ? tune : "menu");
  if (outcome || isPlanning) return;
  if (enemies.some(({ kind }) => !AIRCRAFT.includes(kind))) events.sustain("march");
  if (enemies.some(({ kind }) => AIRCRAFT.includes(kind))) events.sustain("rotor");
  if (towers.some((one) => one.target && specialisationOf(one) === "lance")) events.sustain("beam");
}
