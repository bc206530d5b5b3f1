import feast from "../../../../generated/pictures/medal-feast.webp";
import untouched from "../../../../generated/pictures/medal-untouched.webp";
import logo from "../../../../generated/pictures/muncher-logo.webp";
import lost from "../../../../generated/pictures/muncher-lost.webp";
import cleared from "../../../../generated/pictures/muncher-medal-cleared.webp";
import won from "../../../../generated/pictures/muncher-won.webp";
import type { GameKit } from "../../../ui/game-kit.ts";
import type { MuncherLevel } from "../model/level.ts";
import type { MuncherSetup } from "../model/setup.ts";
import type { MuncherDetails, MuncherHud } from "../model/snapshot.ts";
import { muncherText } from "../text/index.ts";
import { Captions } from "./captions.tsx";
import { Panel, Status } from "./hud.tsx";
import { levelName, orchardHeadline } from "./names.ts";
import { Portrait } from "./portrait.tsx";
import { Result } from "./result.tsx";
import { Rules } from "./rules.tsx";

export default function createKit(): GameKit<
  MuncherLevel,
  MuncherSetup,
  MuncherHud,
  MuncherDetails
> {
  const { medals, headlines } = muncherText;
  return {
    pictures: { logo, won, lost },
    headlines,
    medals,
    medalPictures: { cleared, untouched, feast },
    options: {},
    buttons: {},
    presentResult: (result) => ({ headline: orchardHeadline(result) }),
    levelName,
    Status,
    Panel,
    Captions,
    Result,
    Portrait,
    Rules,
  };
}
