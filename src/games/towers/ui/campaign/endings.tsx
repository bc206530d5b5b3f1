/** What the campaign adds to a round's result, and the story that ends it. */

import "./endings.css";
import act1 from "../../../../../generated/pictures/towers-act-1.webp";
import act2 from "../../../../../generated/pictures/towers-act-2.webp";
import act3 from "../../../../../generated/pictures/towers-act-3.webp";
import act4 from "../../../../../generated/pictures/towers-act-4.webp";
import act5 from "../../../../../generated/pictures/towers-act-5.webp";
import holiday from "../../../../../generated/pictures/towers-holiday.webp";
import lastTick from "../../../../../generated/pictures/towers-last-tick.webp";
import type { ResultProps, Scene } from "../../../../ui/game-kit.ts";
import { isRound } from "../../../../ui/routing/addresses.ts";
import { visit } from "../../../../ui/routing/router.ts";
import { ENDLESS } from "../../info.ts";
import { actOf, closesAct } from "../../model/campaign.ts";
import { LEVELS } from "../../model/medals.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { TowerDetails } from "../../model/snapshot.ts";
import { towersText } from "../../text/index.ts";
import { Result } from "../result.tsx";
import { SpendButton } from "./armoury-links.tsx";

type Props = ResultProps<TowerDetails, TowerSetup>;

const ACT_BANNERS = [act1, act2, act3, act4, act5];

export function presentResult({ setup, details, isWon }: Props) {
  if (setup.mode === ENDLESS) return { headline: towersText.heldUntil({ wave: details.waves }) };
  if (!isWon || setup.mode !== undefined || !closesAct(setup.level)) return {};
  const act = actOf(setup.level);
  const nextLand = towersText.actNames[act + 1];
  return {
    headline: towersText.actsWon[act] ?? towersText.headlines.finished,
    banner: (
      <figure class="act-ending">
        <img src={ACT_BANNERS[act - 1]} alt="" width={160} height={56} />
        {nextLand && <figcaption>{towersText.nextLand({ name: nextLand })}</figcaption>}
      </figure>
    ),
  };
}

export function CampaignResult(props: Props) {
  // Going to the armoury would take the player out of a room.
  const isLocal = isRound(visit.value.route);
  return (
    <>
      {isLocal && <SpendButton />}
      <Result {...props} />
    </>
  );
}

export function endingScene(): Scene {
  const { ending } = towersText;
  return {
    before: LEVELS.length + 1,
    title: ending.title,
    panels: [
      { picture: lastTick, words: ending.clock },
      { picture: holiday, words: ending.holiday },
    ],
  };
}
