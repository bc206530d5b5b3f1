import "./online-round.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { OnlineRound } from "../../../../main/online/online-round.ts";
import type { Room } from "../../../../main/online/room.ts";
import { appText } from "../../../../shared/text/catalogue.ts";
import { CONTROLLER } from "../../../controls/controller.ts";
import type { GameKit } from "../../../game-kit.ts";
import { useObservable } from "../../../hooks/use-observable.ts";
import { useTask } from "../../../hooks/use-task.ts";
import { planTelevision } from "../../../layout/plan-television.ts";
import { FailureDialog, Pending } from "../../../parts/failure.tsx";
import { guardBack } from "../../../routing/router.ts";
import { RoundNotice } from "../../round/round-notice.tsx";
import { SteeredBoard } from "../../round/steered-board.tsx";
import { hasScreen } from "../members.tsx";
import { EmoteTray } from "./emote-tray.tsx";
import { FieldNotices } from "./field-notices.tsx";
import { OnlinePause } from "./online-pause.tsx";
import { OnlineResult } from "./online-result.tsx";
import { SeatMarks } from "./seat-marks.tsx";

interface ScreenProps {
  room: Room;
  kit: GameKit;
}

export function OnlineRoundScreen(props: ScreenProps) {
  const [attempt, setAttempt] = useState(0);
  return <Attempt key={attempt} {...props} onRetry={() => setAttempt(attempt + 1)} />;
}

function Attempt({ room, kit, onRetry }: ScreenProps & { onRetry(): void }) {
  const { value: round, cause } = useTask(
    () => OnlineRound.open(room),
    (opened) => opened.close(),
  );
  useLayoutEffect(() => round?.begin(), [round]);
  return round ? (
    <Playing {...{ room, kit, round, onRetry }} />
  ) : (
    <Pending {...{ cause, onRetry }} />
  );
}

function Playing({
  room,
  kit,
  round,
  onRetry,
}: ScreenProps & { round: OnlineRound; onRetry(): void }) {
  const { runner, isUnderWay } = round;
  const view = useObservable(room.view);
  const phase = useObservable(round.phase);
  const failure = useObservable(runner.failure);
  const scope = { room, view, round };
  const role = view.members.find(({ isSelf }) => isSelf)?.role;

  useLayoutEffect(() => {
    if (!isUnderWay) return;
    return guardBack(() => {
      round.pause();
      return true;
    });
  }, [isUnderWay]);

  const dialog = failure ? (
    <FailureDialog cause={failure} retry={appText.failure.recover} onRetry={onRetry} />
  ) : phase.name === "paused" ? (
    <OnlinePause {...scope} by={phase.by} />
  ) : (
    phase.name === "over" && <OnlineResult {...scope} kit={kit} ending={phase.ending} />
  );
  return (
    <SteeredBoard
      {...{ round, kit, dialog }}
      controller={role === "controller" && hasScreen(view) ? CONTROLLER : undefined}
      plan={runner.localSeats.length === 0 ? planTelevision : undefined}
      count={phase.name === "counting" ? phase.count : undefined}
      // The others play on while this device gets its graphics back.
      onInterrupted={() => undefined}
      onPause={() => round.pause()}
      extraButton={<EmoteTray room={room} />}
      panelSlot={(seat) => <SeatMarks {...scope} seat={seat} />}
    >
      {(layout) => (
        <>
          <FieldNotices {...scope} layout={layout} />
          <RoundNotice at={layout.status} />
          {/* Loaded now, since the network may be gone by the result. */}
          {Object.values(kit.pictures).map((address) => (
            <img key={address} src={address} alt="" hidden />
          ))}
        </>
      )}
    </SteeredBoard>
  );
}
