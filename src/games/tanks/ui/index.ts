import "./maps/large-text.css";
import fortress from "../../../../generated/pictures/medal-fortress.webp";
import unscathed from "../../../../generated/pictures/medal-unscathed.webp";
import victory from "../../../../generated/pictures/medal-victory.webp";
import homecoming from "../../../../generated/pictures/tanks-homecoming.webp";
import ironKing from "../../../../generated/pictures/tanks-iron-king.webp";
import logo from "../../../../generated/pictures/tanks-logo.webp";
import lost from "../../../../generated/pictures/tanks-lost.webp";
import won from "../../../../generated/pictures/tanks-won.webp";
import { downloaded } from "../../../main/failure.ts";
import type { GameKit } from "../../../ui/game-kit.ts";
import { CUSTOM, LEVELS } from "../info.ts";
import type { ContestSetup } from "../model/contest/setup.ts";
import type { Landscape } from "../model/level.ts";
import type { TankSetup } from "../model/setup.ts";
import { tanksText } from "../text/index.ts";
import { Captions, Panel, Portrait, Result, Status } from "./by-mode.tsx";
import { levelName } from "./level-name.ts";
import { Rules } from "./rules.tsx";

export default function createKit(): GameKit<Landscape, TankSetup | ContestSetup> {
  const { ending, medals, options } = tanksText;
  const myMaps = { name: tanksText.myMaps, icon: "pencil" } as const;
  return {
    pictures: { logo, won, lost },
    headlines: tanksText.headlines,
    medals,
    medalPictures: { victory, unscathed, fortress },
    options,
    buttons: { fire: { name: tanksText.fire, icon: "fire" } },
    pages: {
      maps: {
        tile: myMaps,
        backButton: myMaps,
        load: async () => (await import("./maps/my-maps.tsx")).MyMaps,
      },
      editor: {
        isEditor: true,
        backButton: { name: tanksText.editMap, icon: "pencil" },
        load: async () => (await import("./maps/editor/editor-page.tsx")).EditorPage,
      },
      shared: { load: async () => (await import("./maps/shared-map.tsx")).SharedMap },
    },
    story: [
      {
        before: LEVELS + 1,
        title: ending.title,
        panels: [
          { picture: ironKing, words: ending.ironKing },
          { picture: homecoming, words: ending.homecoming },
        ],
      },
    ],
    levelName,
    async resolveOptions(roundOptions, extra) {
      if (roundOptions.mode !== CUSTOM) return roundOptions;
      const { findLevel } = await downloaded(import("../editor/my-maps.ts"));
      return { ...roundOptions, map: await findLevel(extra) };
    },
    loadPicker: async () => (await import("./maps/map-picker.tsx")).MapPicker,
    Status,
    Panel,
    Captions,
    Result,
    Portrait,
    Rules,
  };
}
