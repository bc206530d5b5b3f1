import "./levels.css";
import { modeOf } from "../../../games/modes.ts";
import { downloaded } from "../../../main/failure.ts";
import { loadLevel } from "../../../main/simulation/levels.ts";
import { library } from "../../../main/storage/library.ts";
import { isReached } from "../../../main/storage/records.ts";
import { loadViewKit } from "../../../main/views/load-view.ts";
import { findProgress, type LevelKey, type Progress } from "../../../shared/formats/progress.ts";
import type { LevelChoice } from "../../../shared/round.ts";
import { menuText } from "../../../shared/text/catalogue.ts";
import type { GameScope } from "../../game-kit.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { useTask } from "../../hooks/use-task.ts";
import { Button } from "../../parts/button.tsx";
import { FittedText } from "../../parts/fitted-text.tsx";
import { Medals } from "../../parts/medals.tsx";
import { titleOf } from "../../parts/round-summary.ts";
import { describeRecord } from "./describe-record.ts";

export async function loadPreview(
  { game, kit }: GameScope,
  choice: LevelChoice,
  loading: Promise<unknown>,
) {
  const [map, views] = await Promise.all([loading, downloaded(loadViewKit(game))]);
  return { name: kit.levelName({ ...choice, map }), canvas: await views.drawPreview(map) };
}

export function Preview({ canvas }: { canvas?: HTMLCanvasElement }) {
  return <span class="preview" ref={(box) => void (canvas && box?.replaceChildren(canvas))} />;
}

interface LevelCardProps extends GameScope {
  levelKey: LevelKey;
  /** Where choosing a level does not start it. */
  isChosen?: boolean;
  onPress(levelKey: LevelKey): void;
}

/** If the preview fails to load, the card goes without, and playing it says what is wrong. */
export function LevelCard({ game, kit, levelKey, isChosen, onPress }: LevelCardProps) {
  const { progress } = useObservable(library);
  const { level } = levelKey;
  const record = findProgress(progress, levelKey);
  const isLocked = !isReached(game, progress, level, levelKey.mode);
  const { value: preview } = useTask(() =>
    loadPreview({ game, kit }, levelKey, loadLevel(game, levelKey)),
  );
  return (
    <Button
      look={`level ${record?.won ? "won" : ""}`}
      disabled={isLocked}
      pressed={isChosen}
      onPress={() => onPress(levelKey)}
    >
      <span class="visually-hidden">{titleOf({ game, setup: levelKey })}</span>
      <Preview canvas={preview?.canvas} />
      <span class="number" aria-hidden="true">
        {level}
      </span>
      <span class="name">
        <FittedText text={preview?.name ?? ""} />
      </span>
      <span class="record">
        {modeOf(game, levelKey.mode).medals.length > 0 && (
          <Medals
            kit={kit}
            offered={modeOf(game, levelKey.mode).medals}
            earned={record?.medals ?? []}
          />
        )}
        {isLocked ? <small>{menuText.locked}</small> : record && <Best {...record} />}
      </span>
    </Button>
  );
}

function Best(record: Progress) {
  return (
    <small>
      {describeRecord(record).map((line) => (
        <span key={line}>{line}</span>
      ))}
    </small>
  );
}
