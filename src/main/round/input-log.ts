/** The main thread's copy of a live round's input, which it can write down without the worker. */

import { type ActionList, withoutCommands } from "../../shared/actions.ts";
import type { RoundInput, RoundTerms } from "../../shared/formats/replay.ts";
import { Tape } from "../../shared/formats/tape.ts";
import { listsIn } from "../../shared/round.ts";
import type { Feed } from "./feed.ts";

export class InputLog {
  private readonly tapes: Tape[];
  private readonly hasAutopilot: boolean;

  constructor({ setup, seats }: RoundTerms, played?: RoundInput) {
    this.hasAutopilot = seats.some(({ computer }) => computer);
    this.tapes = Array.from({ length: listsIn(setup) }, (_, seat) => {
      const track = played?.tracks[seat];
      return (track && Tape.read(track, played.ticks)) ?? new Tape();
    });
  }

  /** May run a few ticks past the round's end, which the rules ignore. */
  get ticks(): number {
    return this.tapes[0]?.length ?? 0;
  }

  write(): RoundInput {
    return { ticks: this.ticks, tracks: this.tapes.map((tape) => tape.write(this.ticks)) };
  }

  /** Logs input as it is sent. An autopilot's is known only from the answer. */
  record(feed: Feed): Feed {
    return {
      ...feed,
      advance: async (ticks, actions) => {
        if (!this.hasAutopilot) {
          this.append(actions, 1);
          if (ticks > 1) this.append(actions.map(withoutCommands), ticks - 1);
        }
        const frame = await feed.advance(ticks, actions);
        for (const lists of frame.played ?? []) this.append(lists, 1);
        return frame;
      },
    };
  }

  private append(lists: readonly ActionList[], ticks: number): void {
    for (const [seat, tape] of this.tapes.entries()) tape.append(lists[seat] ?? [], ticks);
  }
}
