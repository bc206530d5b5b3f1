/** The main thread's copy of a live round's input, so it can be saved without the worker. */

import { type ActionList, withoutCommands } from "../../shared/actions.ts";
import { InputLog } from "../../shared/formats/input-log.ts";
import type { RoundConfig, RoundInput } from "../../shared/formats/replay.ts";
import { autopilotSeats, inputCount } from "../../shared/round.ts";
import type { FrameSource } from "./frame-source.ts";

export class InputRecorder {
  private readonly inputLogs: InputLog[];
  private readonly hasAutopilot: boolean;

  /** `drivesBots`: the autopilot plays in place of bots whose code is missing. */
  constructor({ setup, seats }: RoundConfig, played?: RoundInput, drivesBots = false) {
    this.hasAutopilot = autopilotSeats({ setup, seats }, drivesBots).length > 0;
    this.inputLogs = Array.from({ length: inputCount(setup) }, (_, seat) => {
      const track = played?.tracks[seat];
      return (track && InputLog.read(track, played.ticks)) ?? new InputLog();
    });
  }

  /** May run a few ticks past the round's end, which the rules ignore. */
  get ticks(): number {
    return this.inputLogs[0]?.length ?? 0;
  }

  write(): RoundInput {
    return {
      ticks: this.ticks,
      tracks: this.inputLogs.map((inputLog) => inputLog.write(this.ticks)),
    };
  }

  /** Logs input as it is sent, or from the returned frame when an autopilot plays. */
  record(frameSource: FrameSource): FrameSource {
    return {
      ...frameSource,
      advance: async (ticks, actions) => {
        if (!this.hasAutopilot) {
          this.append(actions, 1);
          if (ticks > 1) this.append(actions.map(withoutCommands), ticks - 1);
        }
        const frame = await frameSource.advance(ticks, actions);
        for (const lists of frame.played ?? []) this.append(lists, 1);
        return frame;
      },
    };
  }

  private append(lists: readonly ActionList[], ticks: number): void {
    for (const [seat, inputLog] of this.inputLogs.entries())
      inputLog.append(lists[seat] ?? [], ticks);
  }
}
