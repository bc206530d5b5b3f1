import "./levels.css";
import { Fragment } from "preact";
import { numberedLevels } from "../../../games/levels.ts";
import { modeOf } from "../../../games/modes.ts";
import { downloaded } from "../../../main/failure.ts";
import { loadLevel } from "../../../main/simulation/levels.ts";
import { library } from "../../../main/storage/library.ts";
import { isReached } from "../../../main/storage/records.ts";
import { settings } from "../../../main/storage/settings.ts";
import { loadViewKit } from "../../../main/views/load-view.ts";
import { findProgress, type Progress } from "../../../shared/formats/progress.ts";
import { menuText } from "../../../shared/text/catalogue.ts";
import { type GameScope, sceneBefore } from "../../game-kit.ts";
import { labelsOf } from "../../game-labels.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { useTask } from "../../hooks/use-task.ts";
import { Button } from "../../parts/button.tsx";
import { Medals } from "../../parts/medals.tsx";
import { Page } from "../../parts/page.tsx";
import { titleOf } from "../../parts/round-summary.ts";
import { playAddress } from "../../routing/addresses.ts";
import { go } from "../../routing/router.ts";
import { describeRecord } from "./describe-record.ts";
import { chosenLevel, levelsOf } from "./level-access.ts";
import { DifficultyChoice, ModeChoice, startLevel } from "./round-choices.tsx";

const NO_SUCH_LEVEL = 0;

export function Levels(scope: GameScope) {
  const { game } = scope;
  const { progress } = useObservable(library);
  return (
    <Page title={labelsOf(game).levels?.all ?? menuText.levels}>
      {modeOf(game).difficulties.length > 1 && (
        <div class="row level-choices">
          <DifficultyChoice game={game} />
          {!numberedLevels(game).isLocked && (
            <Button
              look="square"
              onPress={() => startLevel(scope, chosenLevel(game, settings.value, NO_SUCH_LEVEL))}
              label={menuText.randomLevel}
            >
              ?
            </Button>
          )}
        </div>
      )}
      <ModeChoice game={game} onlyCampaigns />
      <div class="levels">
        {levelsOf(game, progress).map((level) => (
          <Fragment key={level}>
            <ChapterHeading {...scope} level={level} />
            <LevelCard {...scope} level={level} />
          </Fragment>
        ))}
      </div>
    </Page>
  );
}

/** Shown above a level that has a story scene, with a button to replay the scene. */
function ChapterHeading({ level, ...scope }: GameScope & { level: number }) {
  const scene = sceneBefore(scope.kit, level);
  if (!scene) return null;
  return (
    <header class="chapter">
      <h2>{scene.title}</h2>
      <Button
        icon="book"
        onPress={() =>
          go(playAddress(scope.game, { level, party: "solo", difficulty: "normal" }, "story"), {
            isRetelling: true,
          })
        }
      >
        {menuText.story}
      </Button>
    </header>
  );
}

/** If the preview fails to load, the card goes without, and playing it says what is wrong. */
function LevelCard({ game, kit, level }: GameScope & { level: number }) {
  const { progress } = useObservable(library);
  const levelKey = chosenLevel(game, useObservable(settings), level);
  const record = findProgress(progress, levelKey);
  const isLocked = !isReached(game, progress, level);
  const { value: preview } = useTask(async () => {
    const [map, views] = await Promise.all([
      loadLevel(game, levelKey),
      downloaded(loadViewKit(game)),
    ]);
    return { name: kit.levelName(map), canvas: await views.drawPreview(map) };
  });
  return (
    <Button
      look={`level ${record?.won ? "won" : ""}`}
      disabled={isLocked}
      onPress={() => startLevel({ game, kit }, levelKey)}
    >
      <span class="visually-hidden">{titleOf({ game, setup: levelKey })}</span>
      <span class="preview" ref={(box) => void (preview && box?.replaceChildren(preview.canvas))} />
      <span class="number" aria-hidden="true">
        {level}
      </span>
      <span class="name">{preview?.name}</span>
      <span class="record">
        <Medals kit={kit} earned={record?.medals ?? []} />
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
