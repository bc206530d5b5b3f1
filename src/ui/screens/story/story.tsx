import "./story.css";
import { useEffect, useState } from "preact/hooks";
import { numberedLevels } from "../../../games/levels.ts";
import { reducesMotion } from "../../../main/platform/device-features.ts";
import { appText, roundText } from "../../../shared/text/catalogue.ts";
import { type GameScope, sceneBefore } from "../../game-kit.ts";
import { Button } from "../../parts/button.tsx";
import { gameAddress, type Play, playAddress } from "../../routing/addresses.ts";
import { goUp, replace, visit } from "../../routing/router.ts";

/** Milliseconds for which a panel stays if nobody turns the page. */
const PANEL_TIME = 7000;

/** The illustrated scene that leads into a level, or the ending. */
export function Story({ game, kit, play }: GameScope & { play: Play }) {
  const scene = sceneBefore(kit, play.level);
  const [page, setPage] = useState(0);
  const panel = scene?.panels[page];
  const isEnding = scene !== undefined && play.level > numberedLevels(game).count;
  const { carry, practice, round, isRetelling } = visit.value;
  const isTheEnd = (isEnding || isRetelling) && page + 1 === scene?.panels.length;
  const turn = () => setPage(page + 1);
  const leave = () => {
    if (isRetelling) goUp();
    else if (isEnding) goUp(gameAddress(game));
    else replace(playAddress(game, play), { carry, practice, round });
  };

  useEffect(() => {
    if (!panel) return leave();
    // The last picture of all stays until it is dismissed. With reduced motion they all do.
    if (isTheEnd || reducesMotion()) return;
    const timer = setTimeout(turn, PANEL_TIME);
    return () => clearTimeout(timer);
  }, [page]);

  if (!scene || !panel) return null;
  return (
    <main class="story">
      <h1>{scene.title}</h1>
      <img key={panel.picture} src={panel.picture} alt="" width={192} height={128} />
      <p key={panel.words} role="status">
        {panel.words}
      </p>
      <div class="row">
        {!isTheEnd && (
          <Button icon="skip" onPress={leave}>
            {roundText.skip}
          </Button>
        )}
        <Button first look="primary" icon="next" onPress={turn}>
          {!isTheEnd ? roundText.nextPanel : isRetelling ? appText.close : roundText.menu}
        </Button>
      </div>
    </main>
  );
}
