/** Bot Arena's own pages. Each loads when it is opened, and only three bring the code editor. */

import type { GameKit } from "../../../../ui/game-kit.ts";
import { workshopText } from "../../text/index.ts";
export const EDITOR_ICON = "keyboard";

export function workshopPages(): GameKit["pages"] {
  const toEditor = { name: workshopText.editor.backButton, icon: EDITOR_ICON } as const;
  return {
    lesson: {
      opensLevels: true,
      isEditor: true,
      backButton: toEditor,
      load: async () => (await import("./lesson/lesson-page.tsx")).LessonPage,
    },
    edit: {
      isEditor: true,
      backButton: toEditor,
      load: async () => (await import("./bots/bot-page.tsx")).BotPage,
    },
    shared: { load: async () => (await import("./bots/shared-bot.tsx")).SharedBot },
    bots: {
      tile: { name: workshopText.bots.title, icon: "robot" },
      load: async () => (await import("./bots/my-bots.tsx")).MyBots,
    },
    match: {
      tile: { name: workshopText.match.title, icon: "tank" },
      load: async () => (await import("./match/match-page.tsx")).MatchPage,
    },
    drive: {
      tile: { name: workshopText.match.drive, icon: "stick" },
      load: async () => (await import("./match/match-page.tsx")).DrivePage,
    },
    league: {
      tile: { name: workshopText.league.title, icon: "trophy" },
      backButton: { name: workshopText.league.title, icon: "trophy" },
      load: async () => (await import("./league/league-page.tsx")).LeaguePage,
    },
  };
}
