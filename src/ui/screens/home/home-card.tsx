import { hasOneLevel } from "../../../games/modes.ts";
import { GAMES, type GameId } from "../../../games/registry.ts";
import { downloaded } from "../../../main/failure.ts";
import { library } from "../../../main/storage/library.ts";
import { type Listing, waitingRounds } from "../../../main/storage/listing.ts";
import { appText } from "../../../shared/text/catalogue.ts";
import { labelsOf } from "../../game-labels.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { useTask } from "../../hooks/use-task.ts";
import { coverOf } from "../../load-game.ts";
import { Button } from "../../parts/button.tsx";
import { Icon, type IconName } from "../../parts/icon.tsx";
import { gameAddress } from "../../routing/addresses.ts";
import { go } from "../../routing/router.ts";

export function HomeCard({ game, first }: { game: GameId; first: boolean }) {
  const { modes } = GAMES[game];
  const levels = modes.usual.levels.count;
  const medals = Object.values(modes).flatMap((mode) =>
    mode.levels.kind === "numbered" ? mode.medals : [],
  );
  const labels = labelsOf(game);
  const { progress, rounds } = useObservable(library);
  const [waiting] = waitingRounds(rounds, game);
  const records = progress.filter(
    (one) => one.game === game && one.level <= levels && !hasOneLevel(game, one.mode),
  );
  const won = new Set(records.filter((one) => one.won).map(({ level }) => level));
  const earned = new Set(
    records.flatMap((one) => one.medals.map((medal) => `${one.mode} ${one.level} ${medal}`)),
  );
  return (
    <article class="card">
      <Button look="cover" first={first} onPress={() => go(gameAddress(game))}>
        <img src={coverOf(game)} alt="" width={192} height={128} />
        <span class="caption">
          <span>
            <strong>{labels.title}</strong>
            <small>{labels.pitch}</small>
          </span>
          <span class="go">
            <Icon name="play" />
          </span>
          <Meter icon="flag" label={appText.levelsWon} count={won.size} total={levels} />
          {medals.length > 0 && (
            <Meter
              icon="trophy"
              label={appText.medals}
              count={earned.size}
              total={levels * medals.length}
            />
          )}
        </span>
      </Button>
      {waiting && <Waiting key={waiting.id} round={waiting} />}
    </article>
  );
}

/** A first visit has no round to continue, and so does not download the row. */
function Waiting({ round }: { round: Listing }) {
  const { value } = useTask(() => downloaded(import("../../parts/continue-row.tsx")));
  return value ? <value.ContinueRow round={round} /> : null;
}

function Meter(props: { icon: IconName; label: string; count: number; total: number }) {
  return (
    <span class="meter" style={{ "--filled": `${(100 * props.count) / props.total}%` }}>
      <Icon name={props.icon} />
      <span class="visually-hidden">{props.label}</span>
      {appText.outOf({ count: props.count, total: props.total })}
    </span>
  );
}
