import bronze from "../../../../generated/pictures/medal-bronze.webp";
import gold from "../../../../generated/pictures/medal-gold.webp";
import silver from "../../../../generated/pictures/medal-silver.webp";
import logo from "../../../../generated/pictures/towers-logo.webp";
import lost from "../../../../generated/pictures/towers-lost.webp";
import won from "../../../../generated/pictures/towers-won.webp";
import type { TowerLevel } from "../../../shared/games/towers/level.ts";
import type { TowerSetup } from "../../../shared/games/towers/setup.ts";
import type { TowerDetails, TowerHud } from "../../../shared/games/towers/snapshot.ts";
import { ENDLESS } from "../../../shared/round.ts";
import { towersText } from "../../../shared/text/catalogue.ts";
import type { GameKit } from "../game-kit.ts";
import { Console } from "./console.tsx";
import { Captions, Panel, Status } from "./hud.tsx";
import { Result } from "./result.tsx";
import { Rules } from "./rules.tsx";

const { medals, headlines } = towersText;

export const towersScreens: GameKit<TowerLevel, TowerSetup, TowerHud, TowerDetails> = {
  pictures: { logo, won, lost },
  headlines,
  headlineOf: ({ setup, details }) =>
    setup.mode === ENDLESS ? towersText.heldUntil(details.waves) : undefined,
  medals: {
    bronze: { ...medals.bronze, picture: bronze },
    silver: { ...medals.silver, picture: silver },
    gold: { ...medals.gold, picture: gold },
  },
  options: {},
  buttons: {},
  levelName: (level) => level.name,
  Status,
  Panel,
  Captions,
  Console,
  Result,
  Rules,
};
