import "../styles/fields.css";
import "../styles/page.css";
import "../styles/large-text-screens.css";
import type { VNode } from "preact";
import type { GameKit } from "../game-kit.ts";
import type { RoundRoute, Route } from "../routing/addresses.ts";
import { GameMenu } from "./menu/game-menu.tsx";
import { Levels } from "./menu/levels.tsx";
import { Rules } from "./menu/rules.tsx";
import { UnfinishedPage } from "./menu/waiting-rounds.tsx";
import { SettingsScreen } from "./settings/settings-screen.tsx";
import { Story } from "./story/story.tsx";

/** Every screen except home and a round. Those that need the renderer or links load lazily. */
export async function innerScreen(
  route: Exclude<Route, { screen: "home" } | RoundRoute>,
  kit: GameKit | undefined,
): Promise<VNode> {
  if (route.screen === "link") {
    const { OpenLink } = await import("./replays/open-link.tsx");
    return <OpenLink link={route.link} />;
  }
  if (route.screen === "join" || route.screen === "host") {
    const { onlineScreen } = await import("./online/online-screen.tsx");
    return onlineScreen(route);
  }
  const { game } = route;
  if (!game || !kit) return <SettingsScreen />;
  const scope = { game, kit };
  switch (route.screen) {
    case "menu":
      return <GameMenu {...scope} />;
    case "party": {
      const { PartyScreen } = await import("./party/party-screen.tsx");
      return <PartyScreen {...scope} />;
    }
    case "levels":
      return <Levels {...scope} />;
    case "rules":
      return <Rules {...scope} />;
    case "unfinished":
      return <UnfinishedPage game={game} />;
    case "settings":
      return <SettingsScreen scope={scope} />;
    case "replays": {
      const { Replays } = await import("./replays/replays.tsx");
      return <Replays {...scope} />;
    }
    case "story":
      return <Story {...scope} play={route.play} />;
    case "page": {
      const OwnPage = await kit.pages?.[route.page]?.load();
      return OwnPage ? <OwnPage {...scope} query={route.query} /> : <GameMenu {...scope} />;
    }
    case "watch": {
      const { WatchScreen } = await import("./replays/watch-screen.tsx");
      return <WatchScreen {...scope} round={route.round} />;
    }
  }
}
