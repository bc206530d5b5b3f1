/** Between a hunt's turns: what the last Pip scored, and who is Pip now. */

import type { Seat } from "../../../shared/formats/replay.ts";
import { isolated } from "../../../shared/text/formats.ts";
import { distinctNameOf } from "../../../ui/parts/round-summary.ts";
import { SeatShape } from "../../../ui/parts/seat-shape.tsx";
import type { HuntTuning } from "../model/setup.ts";
import type { HuntHud, Phase } from "../model/snapshot.ts";
import { muncherText } from "../text/index.ts";
import { Sprite, spriteOfPlayer } from "./sprite.ts";

interface Props {
  phase: Phase;
  hunt: HuntHud;
  tuning: HuntTuning;
  seats: readonly Seat[];
}

export function HuntCaptions({ phase, hunt, tuning, seats }: Props) {
  const { pip, turn, turns, timesCaught, haul } = hunt;
  const words = muncherText.hunt;
  const name = distinctNameOf(seats, pip);
  if (phase === "over") {
    return (
      <p key="over" class="caption-band raid-ready" role="status">
        <strong class="hunt-title">{words.over}</strong>
      </p>
    );
  }
  const look = `caption-band raid-ready hunt-band player-${pip}`;
  if (phase === "turn-over") {
    return (
      <p key="haul" class={look} role="status">
        <strong class="hunt-title">{timesCaught === 0 ? words.getaway : words.timeUp}</strong>
        <span>
          <SeatShape seat={pip} />
          {words.haul({ name: isolated(name), points: haul })}
        </span>
      </p>
    );
  }
  const foxes = seats.flatMap((_, seat) => (seat === pip ? [] : [seat]));
  return (
    <p key="ready" class={look} role="status">
      <strong class="hunt-title">
        <SeatShape seat={pip} />
        <span>{words.isPip({ name: isolated(name) })}</span>
      </strong>
      <span>
        <Sprite name={spriteOfPlayer(pip, "chomp-side")} />
        <Sprite name="seed" />
        {turn === 0 ? words.eat : words.turn({ turn: turn + 1, turns })}
      </span>
      {turn === 0 && (
        <span>
          {foxes.map((seat) => (
            <Sprite key={seat} name={spriteOfPlayer(seat, "fox-run-side")} />
          ))}
          {words.chase({ points: tuning.points.catch })}
        </span>
      )}
    </p>
  );
}
