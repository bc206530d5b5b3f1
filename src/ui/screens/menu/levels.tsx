import { Fragment } from "preact";
import { numberedLevels } from "../../../games/levels.ts";
import { modeOf } from "../../../games/modes.ts";
import { library } from "../../../main/storage/library.ts";
import { settings } from "../../../main/storage/settings.ts";
import { SOLO } from "../../../shared/party.ts";
import { menuText } from "../../../shared/text/catalogue.ts";
import { type GameScope, sceneBefore } from "../../game-kit.ts";
import { labelsOf } from "../../game-labels.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Button } from "../../parts/button.tsx";
import { Page } from "../../parts/page.tsx";
import { playAddress } from "../../routing/addresses.ts";
import { go } from "../../routing/router.ts";
import { chosenLevel, levelsOf } from "./level-access.ts";
import { LevelCard } from "./level-card.tsx";
import { DifficultyChoice, ModeChoice, startLevel } from "./round-choices.tsx";

const NO_SUCH_LEVEL = 0;

export function Levels(scope: GameScope) {
  const { game } = scope;
  const { progress } = useObservable(library);
  const chosen = useObservable(settings);
  const { mode } = chosenLevel(game, chosen, 1);
  return (
    <Page title={labelsOf(game).levels?.all ?? menuText.levels}>
      {modeOf(game).difficulties.length > 1 && (
        <div class="row level-choices">
          <DifficultyChoice game={game} mode={mode} />
          {!numberedLevels(game).isLocked && (
            <Button
              look="square"
              onPress={() => startLevel(scope, chosenLevel(game, chosen, NO_SUCH_LEVEL))}
              label={menuText.randomLevel}
            >
              ?
            </Button>
          )}
        </div>
      )}
      <ModeChoice game={game} onlyWithLevels />
      <div class="levels">
        {levelsOf(game, progress, mode).map((level) => (
          <Fragment key={`${mode} ${level}`}>
            <ChapterHeading {...scope} level={level} />
            <LevelCard
              {...scope}
              levelKey={chosenLevel(game, chosen, level)}
              onPress={(levelKey) => startLevel(scope, levelKey)}
            />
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
          go(playAddress(scope.game, { level, party: SOLO, difficulty: "normal" }, "story"), {
            isRetelling: true,
          })
        }
      >
        {menuText.story}
      </Button>
    </header>
  );
}
