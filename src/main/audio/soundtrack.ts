import type { Frame } from "../../shared/snapshot.ts";
import type { Bank } from "./bank.ts";
import { music, sustained } from "./loops.ts";
import { playOneShot } from "./one-shots.ts";

let heardTick = -1;

/** Plays a frame's music, one-shot and sustained sound events. */
export function playEvents(bank: Bank, { events, tick }: Frame, tickSeconds: number): void {
  const oneShots = new Map<string, number>();
  const held: string[] = [];
  for (const event of events) {
    if (event.kind === "music") music.play(bank, event.name === null ? [] : [event.name]);
    else if (event.kind === "one-shot") oneShots.set(event.name, event.moment ?? 0);
    else if (event.tick === tick) held.push(event.name);
  }
  for (const [name, moment] of oneShots) void playOneShot(bank, name, moment * tickSeconds);
  // A frame that repeats a tick has no events of its own, and must not cut the loops short.
  if (tick !== heardTick || held.length > 0) sustained.play(bank, held);
  heardTick = tick;
}
