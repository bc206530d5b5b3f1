import "../../styles/large-text-screens.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { rememberedRoom } from "../../../main/online/remembered-room.ts";
import type { LiveRound } from "../../../main/round/live-round.ts";
import { loadRound, resumeRound } from "../../../main/round/open-round.ts";
import type { GameScope } from "../../game-kit.ts";
import { useTask } from "../../hooks/use-task.ts";
import { Pending } from "../../parts/failure.tsx";
import { JOIN, type Play } from "../../routing/addresses.ts";
import { remember, replace, visit } from "../../routing/router.ts";
import { enterRound } from "./enter-round.ts";
import { Playing } from "./playing.tsx";
import { abandonCheckpoint, type Restart, restartRound } from "./restart-round.ts";

interface RoundScreenProps extends GameScope {
  /** What to start, unless there is a `round` to continue. */
  play?: Play;
  round?: string;
}

interface Opened {
  round: LiveRound;
  /** The id of the round that was given up to start this one. */
  replaced?: string;
}

/** A round that was left in a room goes on there. */
export function RoundScreen(props: RoundScreenProps) {
  const [room] = useState(rememberedRoom);
  const isInRoom = props.round !== undefined && room?.roundId === props.round;
  useLayoutEffect(() => void (isInRoom && replace(`${JOIN}/${room.code}`)), []);
  return isInRoom ? null : <LocalRound {...props} />;
}

function LocalRound({ play, round: linked, ...scope }: RoundScreenProps) {
  /** The history remembers the round, so a reload returns to it instead of starting another. */
  async function enter(id = visit.value.round ?? linked, replaced = visit.value.replaced) {
    return { round: await enterRound(scope, id, play), replaced };
  }

  async function restart({ round, replaced: earlier }: Opened, from: Restart): Promise<Opened> {
    // After several quick restarts, Undo still leads back to the run before the first.
    const abandoned = earlier && (await round.discardIfBrief()) ? earlier : await round.abandon();
    const replaced = abandoned ?? (await abandonCheckpoint(scope.game, from));
    return { round: await restartRound(scope, round, from, play?.seed), replaced };
  }

  async function undoRestart({ round, replaced }: Opened): Promise<Opened> {
    // Load first: if both are in one slot, archiving this round evicts the other.
    const earlier = await loadRound(scope.game, replaced);
    if (!earlier) return enter(round.saver.id, "");
    if (!(await round.discardIfBrief())) await round.abandon();
    return { round: await resumeRound(scope.game, earlier) };
  }

  const [attempt, setAttempt] = useState({ number: 0, open: (): Promise<Opened> => enter() });
  const reopen = (open: () => Promise<Opened>) => setAttempt({ number: attempt.number + 1, open });
  return (
    <Attempt
      key={attempt.number}
      kit={scope.kit}
      open={attempt.open}
      onRetryOpening={() => reopen(attempt.open)}
      onRecover={({ round, replaced }) => reopen(() => enter(round.saver.id, replaced))}
      onRestart={(opened, from) => reopen(() => restart(opened, from))}
      onUndoRestart={(opened) => reopen(() => undoRestart(opened))}
    />
  );
}

interface AttemptProps extends Pick<GameScope, "kit"> {
  open(): Promise<Opened>;
  onRetryOpening(): void;
  onRecover(opened: Opened): void;
  onRestart(opened: Opened, from: Restart): void;
  onUndoRestart(opened: Opened): void;
}

function Attempt({ open, kit, ...handlers }: AttemptProps) {
  const { value: opened, cause } = useTask(open, ({ round }) => round.close());
  useLayoutEffect(() => {
    if (!opened) return;
    const { round, replaced } = opened;
    round.begin();
    round.hasEndedElsewhere.subscribe(() => handlers.onRecover(opened));
    // Update the history only once the round is stored, so a reload never finds a missing id.
    const keep = (id?: string) => id && remember({ round: id, replaced });
    keep(round.saver.storedId.value);
    return round.saver.storedId.subscribe(keep);
  }, [opened]);
  if (!opened) return <Pending cause={cause} onRetry={handlers.onRetryOpening} />;
  return (
    <Playing
      round={opened.round}
      kit={kit}
      onRecover={() => handlers.onRecover(opened)}
      onRestart={(from) => handlers.onRestart(opened, from)}
      onUndoRestart={opened.replaced ? () => handlers.onUndoRestart(opened) : undefined}
    />
  );
}
