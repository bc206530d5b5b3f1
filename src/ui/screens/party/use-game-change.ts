import { useEffect, useLayoutEffect } from "preact/hooks";
import type { GameId } from "../../../games/registry.ts";
import { focusFirst } from "../../parts/button.tsx";
import { gameAddress } from "../../routing/addresses.ts";
import { replace } from "../../routing/router.ts";

/** Set from the press until the other game's screen has opened. */
let scrollTop: number | undefined;

const body = () => document.querySelector(".page-body");

/** Another game's party screen is another page. This keeps the scroll and the focus across. */
export function useGameChange(): (game: GameId) => void {
  useLayoutEffect(() => void body()?.scrollTo({ top: scrollTop }), []);
  useEffect(() => {
    if (scrollTop !== undefined) focusFirst(body());
    scrollTop = undefined;
  }, []);
  return (game) => {
    scrollTop = body()?.scrollTop;
    replace(gameAddress(game, "party"));
  };
}
