/** What is printed on the player's own keys: KeyW is "Z" on a French keyboard. */

import { Observable } from "../observable.ts";

interface LayoutSource {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

/** Characters by key code. Only Chromium offers the whole layout; elsewhere, typing fills it in. */
export const keyboardLayout = new Observable<Readonly<Record<string, string>>>({});

/** The character that the key types by itself, if it types one. */
export function characterOf(event: KeyboardEvent): string | undefined {
  const isPlain = !event.shiftKey && !event.altKey && !event.code.startsWith("Numpad");
  return isPlain && event.key.trim().length === 1 ? event.key.toLowerCase() : undefined;
}

export function learnKeyboardLayout(): void {
  (navigator as LayoutSource).keyboard?.getLayoutMap?.().then(
    (layout) => keyboardLayout.set({ ...Object.fromEntries(layout), ...keyboardLayout.value }),
    () => undefined,
  );
  addEventListener("keydown", (event) => {
    const character = characterOf(event);
    if (!character || keyboardLayout.value[event.code] === character) return;
    keyboardLayout.set({ ...keyboardLayout.value, [event.code]: character });
  });
}
