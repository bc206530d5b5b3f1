import "./podium.css";
import type { Seat } from "../../../shared/formats/replay.ts";
import type { Standing } from "../../../shared/standings.ts";
import type { Tally } from "../../../shared/tally.ts";
import { roundText } from "../../../shared/text/catalogue.ts";
import { formatNumber, listed } from "../../../shared/text/formats.ts";
import type { GameKit } from "../../game-kit.ts";
import { FittedText } from "../../parts/fitted-text.tsx";
import { Icon } from "../../parts/icon.tsx";
import { distinctNameOf } from "../../parts/round-summary.ts";
import { SeatShape } from "../../parts/seat-shape.tsx";
import { TeamSign } from "../../parts/team-sign.tsx";
import { winnerNames } from "../../parts/winner-names.ts";

interface Ranked {
  seats: readonly Seat[];
  standings: readonly Standing[];
}

export function announce({ seats, standings }: Ranked): string {
  const names = winnerNames(seats, standings);
  return names.length > 0 ? roundText.wins(listed(names)) : roundText.draw;
}

/** The players on steps as high as their places, first place first. */
export function Podium({ seats, standings, Portrait }: Ranked & Pick<GameKit, "Portrait">) {
  const ranked = standings.map((standing, seat) => ({ ...standing, seat }));
  return (
    <ol class="podium banner">
      {ranked
        .sort((a, b) => a.place - b.place)
        .map(({ place, score, seat, team }) => (
          <li key={seat} class={`player-${seat}`} data-place={place} value={place}>
            <span class="portrait">{Portrait && <Portrait seat={seat} />}</span>
            <FittedText text={distinctNameOf(seats, seat)} />
            <span class="step">
              <span>
                <SeatShape seat={seat} />
                {roundText.place({ place })}
              </span>
              <b>{formatNumber(score)}</b>
              {team !== undefined && <TeamSign team={team} isNamed />}
            </span>
          </li>
        ))}
    </ol>
  );
}

/** The points of the latest round's seats, in one line. */
export function TallyLine({ tally, seats }: { tally: Tally; seats: readonly Seat[] }) {
  return (
    <>
      <Icon name="trophy" />
      {roundText.tally}
      {seats.map((_, seat) => (
        <span key={seat} class={`points player-${seat}`}>
          <SeatShape seat={seat} />
          <span class="visually-hidden">{distinctNameOf(seats, seat)}</span>
          {formatNumber(tally.rows[seat]?.points ?? 0)}
        </span>
      ))}
    </>
  );
}
