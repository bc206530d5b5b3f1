/** Keys, read on the window by their place (`event.code`), so that every layout plays alike. */

import { BINDINGS, type Binding, type KeyedAction } from "../../shared/formats/bindable-keys.ts";
import type { Settings } from "../../shared/formats/settings.ts";
import { typedCharacter } from "./typed-character.ts";
import { isTyping } from "./typing.ts";

export interface KeyboardHandlers {
  /** Whether game keys steer just now. When they do not, they keep their usual meaning. */
  isSteering(): boolean;
  /** Whether anyone steers with this set of keys. */
  isInUse(set: number): boolean;
  /** `key` is null on release. */
  onKey(set: number, code: string, key: KeyedAction | null, isRepeat: boolean): void;
  /** In a round that is played by typing, these characters come here, even from bound keys. */
  typing?: { characters: ReadonlyMap<string, unknown>; onCharacter(character: string): void };
  /** In a round played with buttons, one that was reached by Tab keeps Enter and Space. */
  yieldsToButtons?: boolean;
  onPause(): void;
  onEscape(): void;
}

export function bindingOf(keys: Settings["keys"], code: string): Binding | undefined {
  return BINDINGS.find((binding) => keys[binding].includes(code));
}

/** `set` counts from 0. */
export function bindingFor(set: number, action: KeyedAction): Binding {
  return `p${set + 1}-${action}` as Binding;
}

export function partsOf(binding: Exclude<Binding, "pause">): { set: number; action: KeyedAction } {
  return { set: Number(binding[1]) - 1, action: binding.slice("p1-".length) as KeyedAction };
}

export function listenToKeys(
  keys: () => Settings["keys"],
  handlers: KeyboardHandlers,
  signal: AbortSignal,
): void {
  /** The set that each held key belongs to. */
  const held = new Map<string, number>();

  function press(event: KeyboardEvent): void {
    if (isTyping(event) || event.defaultPrevented) return;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const binding = bindingOf(keys(), event.code);
    const character = typedCharacter(event);
    if (character && handlers.typing?.characters.has(character)) {
      if (isShortcut || !handlers.isSteering()) return;
      event.preventDefault();
      if (!event.repeat) handlers.typing.onCharacter(character);
    } else if (event.code === "Escape" || (binding === "pause" && !isShortcut)) {
      event.preventDefault();
      if (!event.repeat) (binding === "pause" ? handlers.onPause : handlers.onEscape)();
    } else if (binding && binding !== "pause" && handlers.isSteering()) {
      const { set, action } = partsOf(binding);
      if (!handlers.isInUse(set)) return;
      if (handlers.yieldsToButtons && event.target instanceof HTMLButtonElement) {
        if (event.key === " " || event.key === "Enter") return;
        event.target.blur();
      }
      if (!isShortcut) event.preventDefault();
      held.set(event.code, set);
      handlers.onKey(set, event.code, action, event.repeat);
    }
  }

  function release(event: KeyboardEvent): void {
    // macOS reports no release for any key let go while Command is down.
    const codes = event.key === "Meta" ? [...held.keys()] : [event.code];
    for (const code of codes) {
      const set = held.get(code);
      if (set === undefined) continue;
      held.delete(code);
      handlers.onKey(set, code, null, false);
    }
  }

  addEventListener("keydown", press, { signal });
  addEventListener("keyup", release, { signal });
}
