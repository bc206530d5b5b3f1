import fortress from "../../../../generated/pictures/medal-fortress.png";
import unscathed from "../../../../generated/pictures/medal-unscathed.png";
import victory from "../../../../generated/pictures/medal-victory.png";
import logo from "../../../../generated/pictures/tanks-logo.png";
import lost from "../../../../generated/pictures/tanks-lost.png";
import won from "../../../../generated/pictures/tanks-won.png";
import type { TankLevel } from "../../../shared/games/tanks/level.ts";
import type { TankSetup } from "../../../shared/games/tanks/setup.ts";
import type { TankDetails, TankHud } from "../../../shared/games/tanks/snapshot.ts";
import { tanksText } from "../../../shared/text/catalogue.ts";
import type { GameKit } from "../game-kit.ts";
import { Captions, Panel, Status } from "./hud.tsx";
import { Result } from "./result.tsx";
import { Rules } from "./rules.tsx";

const { medals, options } = tanksText;

export const tanksScreens: GameKit<TankLevel, TankSetup, TankHud, TankDetails> = {
  pictures: { logo, won, lost },
  headlines: tanksText.headlines,
  medals: {
    victory: { ...medals.victory, picture: victory },
    unscathed: { ...medals.unscathed, picture: unscathed },
    fortress: { ...medals.fortress, picture: fortress },
  },
  options,
  buttons: { fire: { name: tanksText.fire, icon: "fire" } },
  levelName: (level) => level.name,
  Status,
  Panel,
  Captions,
  Result,
  Rules,
};
