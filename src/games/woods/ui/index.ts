import moves from "../../../../generated/icons/moves.json";
import cleared from "../../../../generated/pictures/medal-cleared.webp";
import flawless from "../../../../generated/pictures/medal-flawless.webp";
import perfect from "../../../../generated/pictures/medal-perfect.webp";
import logo from "../../../../generated/pictures/woods-logo.webp";
import lost from "../../../../generated/pictures/woods-lost.webp";
import won from "../../../../generated/pictures/woods-won.webp";
import type { GameKit } from "../../../ui/game-kit.ts";
import type { WoodsLevel } from "../model/level.ts";
import type { WoodsSetup } from "../model/setup.ts";
import type { WoodsDetails, WoodsHud } from "../model/snapshot.ts";
import { woodsText } from "../text/index.ts";
import { Captions, KeyFace, Panel, Status } from "./hud.tsx";
import { Result } from "./result.tsx";
import { Rules } from "./rules.tsx";
import { story } from "./story.ts";

export default function createKit(): GameKit<WoodsLevel, WoodsSetup, WoodsHud, WoodsDetails> {
  const { medals, buttons, headlines } = woodsText;
  return {
    pictures: { logo, won, lost },
    headlines,
    medals,
    medalPictures: { cleared, flawless, perfect },
    options: {},
    buttons: {
      jump: { name: buttons.jump, icon: moves.jump },
      slide: { name: buttons.slide, icon: moves.slide },
      fire: { name: buttons.fire, icon: moves.throw },
    },
    story: story(),
    levelName: ({ level }) => woodsText.levelNames[level] ?? "",
    Status,
    Panel,
    Captions,
    Result,
    Rules,
    slots: { KeyFace },
  };
}
