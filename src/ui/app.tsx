import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { causeOf, downloaded } from "../main/failure.ts";
import { JOURNAL_PREFIX, textsUnder } from "../main/storage/local-storage.ts";
import { offeredSettings, settings } from "../main/storage/settings.ts";
import type { Settings } from "../shared/formats/settings.ts";
import { useMenuMusic } from "./hooks/use-menu-music.ts";
import { useObservable } from "./hooks/use-observable.ts";
import { useTask } from "./hooks/use-task.ts";
import { followLanguage, language } from "./language.ts";
import { loadKit } from "./load-game.ts";
import { focusFirst } from "./parts/button.tsx";
import { FailureDialog, Pending, Reload } from "./parts/failure.tsx";
import { Lazy } from "./parts/lazy.tsx";
import { Notices } from "./parts/notices.tsx";
import { WaitingFile } from "./parts/waiting-file.tsx";
import { gameOf, isRound, type Route } from "./routing/addresses.ts";
import { visit } from "./routing/router.ts";
import { Home } from "./screens/home/home.tsx";

export function App() {
  const { route, number } = useObservable(visit);
  const { reducedMotion } = useObservable(settings);
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-reduced-motion", reducedMotion);
  }, [reducedMotion]);
  useEffect(() => {
    if (textsUnder(JOURNAL_PREFIX).length === 0) return;
    import("../main/round/recover.ts").then((module) => module.recoverJournals(), console.error);
  }, []);
  const hasText = useObservable(language) !== null;
  const offered = useObservable(offeredSettings);
  const isPlaying = isRound(route) || route.screen === "watch";
  useMenuMusic(route, !isPlaying);
  return (
    <>
      <Screen key={number} route={route} hasText={hasText} />
      {hasText && <Notices isShown={!isPlaying} />}
      <WaitingFile />
      {offered && <Lazy isAwaited load={() => askAbout(offered)} />}
    </>
  );
}

async function askAbout(offered: Settings): Promise<VNode> {
  const { SettingsQuestion } = await import("./screens/settings/settings-question.tsx");
  return <SettingsQuestion offered={offered} />;
}

function Screen({ route, hasText }: { route: Route; hasText: boolean }) {
  const [error] = useErrorBoundary();
  const { value: screen, cause } = useTask(async () => {
    const [, loaded] = await Promise.all([
      followLanguage(),
      route.screen === "home" ? <Home /> : downloaded(loadScreen(route)),
    ]);
    return loaded;
  });
  useLayoutEffect(() => focusFirst(document.querySelector("main")), [screen]);
  if (!hasText) return cause && <Reload />;
  if (error) return <FailureDialog cause={causeOf(error)} />;
  return screen ?? <Pending cause={cause} />;
}

/** Only the home screen is in the first download, and a link to a round brings no menus. */
async function loadScreen(route: Exclude<Route, { screen: "home" }>): Promise<VNode> {
  if (isRound(route)) {
    const [{ RoundScreen }, kit] = await Promise.all([
      import("./screens/round/round-screen.tsx"),
      loadKit(route.game),
    ]);
    return <RoundScreen {...route} kit={kit} />;
  }
  const game = gameOf(route);
  const [{ innerScreen }, kit] = await Promise.all([
    import("./screens/inner-screen.tsx"),
    game && loadKit(game),
  ]);
  return innerScreen(route, kit);
}
