/** The countdown, warnings during a fight, and the verdict. */

import type { SessionRunner } from "../../../../main/round/session-runner.ts";
import type { CaptionsProps } from "../../../../ui/game-kit.ts";
import { useObservable } from "../../../../ui/hooks/use-observable.ts";
import { Icon } from "../../../../ui/parts/icon.tsx";
import { distinctNameOf } from "../../../../ui/parts/round-summary.ts";
import { SeatShape } from "../../../../ui/parts/seat-shape.tsx";
import { TeamSign } from "../../../../ui/parts/team-sign.tsx";
import { sideOf } from "../../model/contest/modes.ts";
import type { ContestSetup } from "../../model/contest/setup.ts";
import type { ContestHud } from "../../model/contest/snapshot.ts";
import { contestText } from "../../text/index.ts";
import { deadlineOf } from "./deadline.ts";
import { Pips } from "./hud.tsx";

interface Props {
  setup: ContestSetup;
  hud: ContestHud;
}

export function Captions({ setup, hud: source, runner }: CaptionsProps<ContestSetup, ContestHud>) {
  const hud = useObservable(source);
  if (hud.phase === "countdown") return <Countdown {...{ setup, hud }} />;
  if (hud.phase === "verdict") return <Verdict {...{ setup, hud, runner }} />;
  // Once the first ring has landed the stripes say it all, and words would hide the fight.
  if (hud.isWarning && (setup.mode === "teams" || hud.rings === 0)) {
    return (
      <p key="warning" class="field-hint bout-hint" role="status">
        <Icon name="warning" />
        {contestText.warnings[deadlineOf(setup, hud)]}
      </p>
    );
  }
  return null;
}

function Countdown({ setup, hud }: Props) {
  const isMatchPoint = hud.players.some(({ wins }) => wins === setup.tuning.wins - 1);
  const later = isMatchPoint ? contestText.matchPoint : contestText.bout({ bout: hud.bout });
  return (
    <p class="caption-band bout-band bout-count" role="status">
      <strong key={hud.clock}>{hud.clock}</strong>
      <span>{hud.bout === 1 ? contestText.goals[setup.mode] : later}</span>
    </p>
  );
}

function Verdict({
  setup,
  hud: { winner, players, isOver },
  runner,
}: Props & { runner: SessionRunner }) {
  if (winner === null) {
    return (
      <p class="caption-band bout-band" role="status">
        <strong>{contestText.draw}</strong>
        <span>{contestText.nobodyScores}</span>
      </p>
    );
  }
  const { mode, tuning } = setup;
  const seats = [...players.keys()].filter((seat) => sideOf(mode, seat) === winner);
  return (
    <p class={`caption-band bout-band player-${winner}`} role="status">
      <strong>
        {seats.map((seat) => (
          <SeatShape key={seat} seat={seat} />
        ))}
        {mode === "teams" ? (
          <TeamSign team={winner} isNamed />
        ) : (
          <bdi>{distinctNameOf(runner.config.seats, winner)}</bdi>
        )}
      </strong>
      <span>
        {isOver ? contestText.takesMatch : contestText.takesBout}
        <Pips wins={players[winner]?.wins ?? 0} needed={tuning.wins} />
      </span>
    </p>
  );
}
