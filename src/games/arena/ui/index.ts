import "./large-text.css";
import logo from "../../../../generated/pictures/arena-logo.webp";
import lost from "../../../../generated/pictures/arena-lost.webp";
import won from "../../../../generated/pictures/arena-won.webp";
import passed from "../../../../generated/pictures/medal-passed.webp";
import spotless from "../../../../generated/pictures/medal-spotless.webp";
import swift from "../../../../generated/pictures/medal-swift.webp";
import type { GameKit } from "../../../ui/game-kit.ts";
import type { ArenaLevel } from "../model/level.ts";
import type { ArenaSetup } from "../model/setup.ts";
import type { ArenaDetails, ArenaHud } from "../model/snapshot.ts";
import { arenaText } from "../text/index.ts";
import { Debugger } from "./debugger/debugger.tsx";
import { DriverPortrait } from "./entrant.tsx";
import { Captions, lessonName, Panel, Status } from "./hud.tsx";
import { withLineUp } from "./line-up.ts";
import { NameTags } from "./name-tags.tsx";
import { bannerOf, headlineOf, Result } from "./result.tsx";
import { Rules } from "./rules.tsx";
import { workshopPages } from "./workshop/pages.ts";

export default function createKit(): GameKit<ArenaLevel, ArenaSetup, ArenaHud, ArenaDetails> {
  const { medals, headlines, options } = arenaText;
  return {
    pictures: { logo, won, lost },
    headlines,
    presentResult: (result) => ({ headline: headlineOf(result), banner: bannerOf(result) }),
    medals,
    medalPictures: { passed, swift, spotless },
    options,
    buttons: {
      fire: { name: arenaText.fire, icon: "fire" },
      nitro: { name: arenaText.nitro, icon: "fast" },
    },
    pages: workshopPages(),
    levelName: ({ map }) => lessonName(map.lesson),
    resolveOptions: withLineUp,
    loadPicker: async () => (await import("./workshop/match/room-line-up.tsx")).RoomLineUp,
    Status,
    Panel,
    Captions,
    Result,
    Portrait: DriverPortrait,
    Rules,
    slots: { Overlay: NameTags, SidePanel: Debugger },
  };
}
