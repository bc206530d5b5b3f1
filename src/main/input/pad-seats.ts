/** Gives each gamepad a number, its seat, which is remembered for as long as the page is open. */

import { MAX_PLAYERS } from "../../shared/round.ts";

type Identity = Pick<Gamepad, "id" | "index">;

interface KnownPad extends Identity {
  seat: number;
  isConnected: boolean;
}

export class PadSeats {
  private readonly known: KnownPad[] = [];

  /** Takes every pad that is connected now, and returns their seats in the same order. */
  assign(pads: readonly Identity[]): number[] {
    for (const known of this.known) known.isConnected = false;
    // `id` names only the model, and a returning pad may get another index: exact matches go first.
    const exact = pads.map((pad) => this.reconnect(pad, ({ index }) => index === pad.index));
    const alike = pads.map((pad, place) => exact[place] ?? this.reconnect(pad, () => true));
    return pads.map((pad, place) => alike[place] ?? this.add(pad));
  }

  private reconnect(
    { id, index }: Identity,
    fits: (known: KnownPad) => boolean,
  ): number | undefined {
    const known = this.known.find((each) => !each.isConnected && each.id === id && fits(each));
    return known && Object.assign(known, { index, isConnected: true }).seat;
  }

  /** Picks the seat with the fewest connected pads, then with the fewest remembered ones. */
  private add({ id, index }: Identity): number {
    const seats = Array.from({ length: MAX_PLAYERS }, (_, seat) => {
      const pads = this.known.filter((known) => known.seat === seat);
      return { seat, known: pads.length, connected: pads.filter((pad) => pad.isConnected).length };
    });
    const seat = seats.sort((a, b) => a.connected - b.connected || a.known - b.known)[0]?.seat ?? 0;
    this.known.push({ id, index, seat, isConnected: true });
    return seat;
  }
}
