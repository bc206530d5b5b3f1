import bronze from "../../../../generated/pictures/medal-bronze.webp";
import gold from "../../../../generated/pictures/medal-gold.webp";
import silver from "../../../../generated/pictures/medal-silver.webp";
import logo from "../../../../generated/pictures/towers-logo.webp";
import lost from "../../../../generated/pictures/towers-lost.webp";
import won from "../../../../generated/pictures/towers-won.webp";
import type { GameKit } from "../../../ui/game-kit.ts";
import { ENDLESS } from "../info.ts";
import type { TowerLevel } from "../model/level.ts";
import type { TowerSetup } from "../model/setup.ts";
import type { TowerDetails, TowerHud } from "../model/snapshot.ts";
import { towersText } from "../text/index.ts";
import { Console } from "./console.tsx";
import { Captions, Panel, Status } from "./hud.tsx";
import { Result } from "./result.tsx";
import { Rules } from "./rules.tsx";

const { medals, headlines } = towersText;

export default {
  pictures: { logo, won, lost },
  headlines,
  presentResult: ({ setup, details }) =>
    setup.mode === ENDLESS ? { headline: towersText.heldUntil(details.waves) } : {},
  medals,
  medalPictures: { bronze, silver, gold },
  options: {},
  buttons: {},
  levelName: (level) => level.name,
  Status,
  Panel,
  Captions,
  Result,
  Rules,
  slots: { Controls: Console },
} satisfies GameKit<TowerLevel, TowerSetup, TowerHud, TowerDetails>;
