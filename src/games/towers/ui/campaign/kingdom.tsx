/** The map of the kingdom, on which a level is chosen. */

import "./kingdom.css";
import { Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import plan from "../../../../../assets/games/towers/art/pictures/kingdom/plan.json" with {
  type: "json",
};
import picture from "../../../../../generated/pictures/towers-kingdom.webp";
import { library } from "../../../../main/storage/library.ts";
import { settings } from "../../../../main/storage/settings.ts";
import { findProgress } from "../../../../shared/formats/progress.ts";
import { menuText } from "../../../../shared/text/catalogue.ts";
import type { GameScope } from "../../../../ui/game-kit.ts";
import { useSize } from "../../../../ui/hooks/use-size.ts";
import { Button } from "../../../../ui/parts/button.tsx";
import { modePicture } from "../../../../ui/parts/choice-picture.tsx";
import { Page } from "../../../../ui/parts/page.tsx";
import { chosenLevel } from "../../../../ui/screens/menu/level-access.ts";
import { actOf, LEVELS_PER_ACT, opensAct } from "../../model/campaign.ts";
import { LEVELS } from "../../model/medals.ts";
import { campaignText, towersText } from "../../text/index.ts";
import { ARMOURY, openArmoury, UnspentBadge } from "./armoury-links.tsx";
import { GAME, usePurse } from "./purse.ts";
import { Stop } from "./stop.tsx";
import { StopDialog } from "./stop-dialog.tsx";
import { currentStop, furthestStop } from "./stops.ts";

/** CSS pixels to one of the picture's. At less, a stop would be too small for a finger. */
const LEAST_ZOOM = 2;

export function Kingdom(scope: GameScope) {
  const { records } = usePurse();
  const [chosen, setChosen] = useState<number>();
  const frame = useRef<HTMLDivElement>(null);
  const zoom = Math.max(LEAST_ZOOM, Math.ceil((useSize(frame)?.width ?? 0) / plan.width));
  const furthest = furthestStop(records);
  const current = currentStop(records, library.value.rounds);
  useLayoutEffect(() => {
    const stop = frame.current?.querySelector<HTMLElement>("[data-first]");
    stop?.scrollIntoView({ block: "center" });
    if (!chosen) stop?.focus({ preventScroll: true });
  }, [current, zoom]);

  const armoury = (
    <Button look="to-armoury" onPress={openArmoury}>
      {modePicture(scope.game, ARMOURY)}
      <span class="visually-hidden">{towersText.pages.armoury}</span>
      <span class="name" aria-hidden="true">
        {towersText.pages.armoury}
      </span>
      <UnspentBadge />
    </Button>
  );
  return (
    <Page title={campaignText.title} look="kingdom" corner={armoury} focusesContent>
      <div ref={frame} class="lands" style={{ "--zoom": zoom, "--rows": plan.height }}>
        <img src={picture} alt="" width={plan.width * zoom} height={plan.height * zoom} />
        {LEVELS.map((level) => {
          const [x = 0, y = 0] = plan.stops[level - 1] ?? [];
          return (
            <Fragment key={level}>
              {opensAct(level) && <ActRibbon act={actOf(level)} isReached={level <= furthest} />}
              <Stop
                {...{ level, records, x, y }}
                kit={scope.kit}
                isCurrent={level === current}
                onPress={() => setChosen(level)}
              />
            </Fragment>
          );
        })}
      </div>
      {chosen && <StopDialog {...scope} level={chosen} onClose={() => setChosen(undefined)} />}
    </Page>
  );
}

/** With the best score of its four levels in one run, at the difficulty that is chosen. */
function ActRibbon({ act, isReached }: { act: number; isReached: boolean }) {
  const lastLevel = chosenLevel(GAME, settings.value, act * LEVELS_PER_ACT);
  const score = findProgress(usePurse().records, { ...lastLevel, mode: undefined })?.highest?.act;
  return (
    <h2 class={isReached ? "reached" : ""} style={{ "--y": plan.acts[act - 1] }}>
      {towersText.actNames[act]} {score !== undefined && <small>{menuText.best({ score })}</small>}
    </h2>
  );
}
