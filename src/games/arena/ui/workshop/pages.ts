/** Bot Arena's own pages. Each loads when it is opened, and only three bring the code editor. */

import type { GameKit } from "../../../../ui/game-kit.ts";
import { workshopText } from "../../text/index.ts";

const { bots, match, league, editor } = workshopText;
export const TO_EDITOR = { name: editor.backButton, icon: "keyboard" } as const;

export const workshop: Pick<GameKit, "pages"> = {
  pages: {
    lesson: {
      opensLevels: true,
      isEditor: true,
      backButton: TO_EDITOR,
      load: async () => (await import("./lesson/lesson-page.tsx")).LessonPage,
    },
    edit: {
      isEditor: true,
      backButton: TO_EDITOR,
      load: async () => (await import("./bots/bot-page.tsx")).BotPage,
    },
    shared: { load: async () => (await import("./bots/shared-bot.tsx")).SharedBot },
    bots: {
      tile: { name: bots.title, icon: "robot" },
      load: async () => (await import("./bots/my-bots.tsx")).MyBots,
    },
    match: {
      tile: { name: match.title, icon: "tank" },
      load: async () => (await import("./match/match-page.tsx")).MatchPage,
    },
    drive: {
      tile: { name: match.drive, icon: "stick" },
      load: async () => (await import("./match/match-page.tsx")).DrivePage,
    },
    league: {
      tile: { name: league.title, icon: "trophy" },
      backButton: { name: league.title, icon: "trophy" },
      load: async () => (await import("./league/league-page.tsx")).LeaguePage,
    },
  },
};
