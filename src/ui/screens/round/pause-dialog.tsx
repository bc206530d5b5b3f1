import { GAMES } from "../../../games/registry.ts";
import type { LiveRound } from "../../../main/round/live-round.ts";
import { storageError } from "../../../main/storage/storage-error.ts";
import { appText, roundText } from "../../../shared/text/catalogue.ts";
import type { GameKit } from "../../game-kit.ts";
import { labelsOf } from "../../game-labels.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { useTask } from "../../hooks/use-task.ts";
import { Button } from "../../parts/button.tsx";
import { Confirm } from "../../parts/confirm.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { CrowdedNotice } from "./crowded-notice.tsx";
import { DeviceButtons } from "./device-buttons.tsx";
import { backButtonOf, leaveRound } from "./leave-round.ts";
import type { Restart } from "./restart-round.ts";

interface PauseProps {
  round: LiveRound;
  kit: GameKit;
  /** Escape asks one question instead of showing the whole menu. */
  isAsking: boolean;
  /** The screen is too small for the round's touch players. */
  isCrowded: boolean;
  onRestart(from: Restart): void;
  onUndoRestart?(): void;
}

export function PauseDialog(props: PauseProps) {
  const { round, kit, isAsking, isCrowded, onRestart, onUndoRestart } = props;
  const isSaved = useObservable(storageError) !== "unwritable";
  const { value: points } = useTask(() => round.runner.restartPoints());
  const resume = () => round.resume();
  const leave = () => leaveRound(round.runner.game);
  const exit = backButtonOf(kit) ?? { name: roundText.toMenu, icon: "home" };

  const restart = async () => onRestart({ changes: (await round.runner.restartPoints()).start });
  const labels = labelsOf(round.runner.game);
  const { mode = "usual" } = round.runner.config.setup;
  const checkpoint = points?.checkpoint;

  if (isAsking) {
    return (
      <Confirm
        title={roundText.leave}
        note={isSaved ? roundText.leaveNote : appText.storage.unwritable}
        action={exit.name}
        onCancel={resume}
        onConfirm={leave}
      />
    );
  }
  if (isCrowded) {
    return (
      <Dialog key="crowded" title={roundText.crowded.title} onClose={resume} onBack={leave}>
        <CrowdedNotice round={round} />
        <div class="row">
          <Button icon={exit.icon} onPress={leave}>
            {exit.name}
          </Button>
          <Button icon="play" onPress={resume}>
            {appText.continue}
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={roundText.paused} look="narrow" onClose={resume} onBack={leave}>
      {round.runner.config.practice && <small>{roundText.noRecord.practice}</small>}
      {!isSaved && <small>{appText.storage.unwritable}</small>}
      <Button first look="primary large" icon="play" onPress={resume}>
        {appText.continue}
      </Button>
      <div class="row">
        <Button icon={exit.icon} onPress={leave}>
          {exit.name}
        </Button>
        <Button icon="retry" onPress={restart}>
          {labels.modes[mode]?.restart ?? (checkpoint ? roundText.restartLevel : roundText.restart)}
        </Button>
      </div>
      {checkpoint && (
        <Button icon="flag" onPress={() => onRestart({ changes: checkpoint, isPartWay: true })}>
          {labels.checkpoint?.restart}
          {GAMES[round.runner.game].unrankedCheckpoints && <small>{roundText.noMedal}</small>}
        </Button>
      )}
      {onUndoRestart && (
        <Button icon="back" onPress={onUndoRestart}>
          {roundText.undoRestart}
        </Button>
      )}
      <DeviceButtons people={round.runner.localSeats.length} />
    </Dialog>
  );
}
