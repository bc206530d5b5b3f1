/** Picture messages, at a rate that cannot fill anyone's screen. */

import type { Emote } from "../../shared/online/room-messages.ts";
import { Observable } from "../observable.ts";

/** Milliseconds between two from one device. The network may bring two closer together. */
const INTERVAL = { sent: 600, received: 300 };

export class Emotes {
  private readonly latest = new Observable<{ device: string; emote: Emote } | null>(null);
  private readonly shownAt = new Map<string, number>();

  /** False if it comes too soon after the last. */
  show(way: keyof typeof INTERVAL, device: string, emote: Emote, now: number): boolean {
    if (now - (this.shownAt.get(device) ?? Number.NEGATIVE_INFINITY) < INTERVAL[way]) return false;
    this.shownAt.set(device, now);
    this.latest.set({ device, emote });
    return true;
  }

  subscribe(listener: (device: string, emote: Emote) => void): () => void {
    return this.latest.subscribe((sent) => sent && listener(sent.device, sent.emote));
  }
}
