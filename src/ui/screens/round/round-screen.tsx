import "../../styles/inner.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Failure } from "../../../main/failure.ts";
import type { LiveRound } from "../../../main/round/live-round.ts";
import { findRound, resumeRound, startRound } from "../../../main/round/open-round.ts";
import { settleTerms, termsOfRetry, type Wish } from "../../../main/round/terms.ts";
import { settings } from "../../../main/storage/settings.ts";
import type { Seat } from "../../../shared/formats/replay.ts";
import { GAMES, type GameId } from "../../../shared/games/registry.ts";
import type { GameScope } from "../../games/game-kit.ts";
import { useTask } from "../../hooks/use-task.ts";
import { Pending } from "../../parts/trouble.tsx";
import type { Play } from "../../routing/addresses.ts";
import { remember, visit } from "../../routing/router.ts";
import { Playing } from "./playing.tsx";

interface RoundScreenProps extends GameScope {
  /** What to start, unless there is a `round` to continue. */
  play?: Play;
  round?: string;
}

function seatsFor(game: GameId, { party }: Play): Seat[] {
  const [first, second] = settings.value.players;
  const host = { name: first.nickname, computer: false };
  if (party === "pair") return [host, { name: second.nickname, computer: false }];
  const hasPartner = party === "partner" && GAMES[game].computerPartner;
  return hasPartner ? [host, { name: "", computer: true }] : [host];
}

export function RoundScreen({ game, kit, play, round }: RoundScreenProps) {
  /** The history remembers the round, so a reload returns to it instead of starting another. */
  async function enter(id = visit.value.round ?? round): Promise<LiveRound> {
    const saved = await findRound(game, id);
    if (saved?.shelf === "suspended") return resumeRound(game, saved);
    if (!play) throw new Failure({ kind: "missing" });
    const plain: Wish = { ...play, seats: seatsFor(game, play), carry: visit.value.carry };
    const wish = (await kit.amendWish?.(plain, play.extra ?? {})) ?? plain;
    return startRound(game, await settleTerms(game, wish), wish.sources);
  }

  const [attempt, setAttempt] = useState({ number: 0, open: () => enter() });
  const reopen = (open: () => Promise<LiveRound>) =>
    setAttempt({ number: attempt.number + 1, open });
  return (
    <Attempt
      key={attempt.number}
      kit={kit}
      open={attempt.open}
      onRetryOpening={() => reopen(attempt.open)}
      onRecover={({ id }) => reopen(() => enter(id))}
      onRestart={(ended) => {
        ended.abandon();
        const { terms, frame, sources } = ended.projector;
        const { result } = frame.value;
        // A checkpoint is waiting under the old id, and this round takes its place.
        const id = result?.retry?.isPartWay ? ended.id : undefined;
        reopen(() => startRound(game, termsOfRetry(terms, result, play?.seed), sources, id));
      }}
    />
  );
}

interface AttemptProps extends Pick<GameScope, "kit"> {
  open(): Promise<LiveRound>;
  onRetryOpening(): void;
  onRecover(round: LiveRound): void;
  onRestart(round: LiveRound): void;
}

function Attempt({ open, onRetryOpening, onRecover, onRestart, kit }: AttemptProps) {
  const { value: round, cause } = useTask(open, (opened) => opened.close());
  useLayoutEffect(() => {
    if (!round) return;
    round.begin();
    remember({ round: round.id });
  }, [round]);
  if (!round) return <Pending cause={cause} onRetry={onRetryOpening} />;
  return (
    <Playing
      round={round}
      kit={kit}
      onRecover={() => onRecover(round)}
      onRestart={() => onRestart(round)}
    />
  );
}
