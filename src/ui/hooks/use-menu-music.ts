import { useLayoutEffect, useRef } from "preact/hooks";
import { gameOf, type Route } from "../routing/addresses.ts";

/** The home screen has no music, so the code that plays it comes with the first other screen. */
export function useMenuMusic(route: Route, isMenu: boolean): void {
  const loading = useRef<Promise<typeof import("../../main/audio/menu-music.ts")>>(undefined);
  const [game, isHome] = [gameOf(route), route.screen === "home"];
  useLayoutEffect(() => {
    if (!isHome) loading.current ??= import("../../main/audio/menu-music.ts");
    // A failed download is reported by the screen, which needs the same file.
    loading.current?.then(
      ({ updateMenuMusic }) => updateMenuMusic(game, isMenu),
      () => undefined,
    );
  }, [game, isHome, isMenu]);
}
