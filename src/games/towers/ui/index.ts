import bronze from "../../../../generated/pictures/medal-bronze.webp";
import gold from "../../../../generated/pictures/medal-gold.webp";
import silver from "../../../../generated/pictures/medal-silver.webp";
import trial from "../../../../generated/pictures/medal-trial.webp";
import logo from "../../../../generated/pictures/towers-logo.webp";
import lost from "../../../../generated/pictures/towers-lost.webp";
import won from "../../../../generated/pictures/towers-won.webp";
import type { GameKit } from "../../../ui/game-kit.ts";
import type { Medal } from "../info.ts";
import type { TowerLevel } from "../model/level.ts";
import { MEDAL_WAVES } from "../model/medals.ts";
import type { TowerSetup } from "../model/setup.ts";
import type { TowerDetails, TowerHud } from "../model/snapshot.ts";
import { towersText } from "../text/index.ts";
import { ARMOURY, UnspentBadge } from "./campaign/armoury-links.tsx";
import { CampaignResult, endingScene, presentResult } from "./campaign/endings.tsx";
import { Console } from "./console.tsx";
import { Captions, Panel, Status } from "./hud.tsx";
import { Rules } from "./rules.tsx";

export default function createKit(): GameKit<TowerLevel, TowerSetup, TowerHud, TowerDetails> {
  const { headlines, pages } = towersText;
  const map = { name: pages.map, icon: "flag" } as const;
  const medal = (kind: Medal) => {
    const { name, note } = towersText.medals[kind];
    return { name, note: note({ wave: MEDAL_WAVES[kind] }) };
  };
  return {
    pictures: { logo, won, lost },
    headlines,
    presentResult,
    medals: {
      bronze: medal("bronze"),
      silver: medal("silver"),
      gold: medal("gold"),
      trial: towersText.medals.trial,
    },
    medalPictures: { bronze, silver, gold, trial },
    lockedNote: towersText.trialLocked,
    options: {},
    buttons: {},
    story: [endingScene()],
    pages: {
      levels: {
        tile: map,
        backButton: map,
        load: async () => (await import("./campaign/kingdom.tsx")).Kingdom,
      },
      [ARMOURY]: {
        tile: { name: pages.armoury, icon: "shield", Badge: UnspentBadge },
        load: async () => (await import("./campaign/armoury.tsx")).Armoury,
      },
    },
    levelName: ({ level }) => towersText.levelNames[level] ?? "",
    Status,
    Panel,
    Captions,
    Result: CampaignResult,
    Rules,
    slots: { Controls: Console },
  };
}
