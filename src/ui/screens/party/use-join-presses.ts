import { useLayoutEffect } from "preact/hooks";
import { type Claim, claims } from "../../../main/input/join.ts";
import { bindingFor } from "../../../main/input/keyboard.ts";
import { isTyping } from "../../../main/input/typing.ts";
import { settings } from "../../../main/storage/settings.ts";
import { isDirectionName } from "../../../shared/actions.ts";
import { MAX_PLAYERS } from "../../../shared/round.ts";
import { interceptPads } from "../../navigation/pad-menus.ts";
import { isSameClaim } from "./line-up.ts";

export const KEY_SETS = [...Array(MAX_PLAYERS).keys()];

export function fireKeysOf(set: number): string[] {
  return settings.value.keys[bindingFor(set, "fire")];
}

export function isFree(claim: Claim): boolean {
  return !claims.value.some((other) => isSameClaim(other, claim));
}

/**
 * Calls `join` for a fire key or a gamepad button that nobody has joined with. If it returns true,
 * the press does nothing else.
 */
export function useJoinPresses(join: (claim: Claim) => boolean): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const take = (claim: Claim) => isFree(claim) && join(claim);
    /** Someone who has moved the focus by key means Enter and Space for the focused button. */
    let isNavigating = false;

    function onKey(event: KeyboardEvent): void {
      if (/^(Tab|Arrow)/.test(event.key)) isNavigating = true;
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      const isForButton = isNavigating && [" ", "Enter"].includes(event.key);
      if (isTyping(event) || isShortcut || isForButton) return;
      const set = KEY_SETS.find((one) => fireKeysOf(one).includes(event.code));
      if (set === undefined) return;
      // Also once its player has joined: a second press must not press Play.
      event.preventDefault();
      take({ kind: "keys", set });
    }

    addEventListener("keydown", onKey, { signal });
    addEventListener("pointerdown", () => (isNavigating = false), { signal });
    interceptPads(
      ({ seat, control, pressed }) =>
        pressed && !isDirectionName(control) && take({ kind: "pad", pad: seat }),
      signal,
    );
    return () => listening.abort();
  }, []);
}
