/** Keys, read on the window by their place (`event.code`), so that every layout plays alike. */

import {
  BINDINGS,
  type Binding,
  type KeyedAction,
  type Settings,
} from "../../shared/formats/settings.ts";

export interface KeyboardHandlers {
  /** Whether game keys steer just now. When they do not, they keep their usual meaning. */
  isSteering(): boolean;
  onAction(player: number, code: string, action: KeyedAction | null): void;
  onPause(): void;
  onEscape(): void;
}

export function isTyping(event: KeyboardEvent): boolean {
  const field = "textarea, input:not([type=range], [type=radio], [type=checkbox])";
  return event.isComposing || (event.target instanceof Element && event.target.matches(field));
}

export function bindingOf(keys: Settings["keys"], code: string): Binding | undefined {
  return BINDINGS.find((binding) => keys[binding].includes(code));
}

export function listenToKeys(
  keys: () => Settings["keys"],
  handlers: KeyboardHandlers,
  signal: AbortSignal,
): void {
  /** The player whom each held key steers. */
  const held = new Map<string, number>();

  function press(event: KeyboardEvent): void {
    if (isTyping(event) || event.defaultPrevented) return;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const binding = bindingOf(keys(), event.code);
    if (event.code === "Escape" || (binding === "pause" && !isShortcut)) {
      event.preventDefault();
      if (!event.repeat) (binding === "pause" ? handlers.onPause : handlers.onEscape)();
    } else if (binding && binding !== "pause" && handlers.isSteering()) {
      if (!isShortcut) event.preventDefault();
      const player = binding.startsWith("p1") ? 0 : 1;
      held.set(event.code, player);
      handlers.onAction(player, event.code, binding.slice("p1-".length) as KeyedAction);
    }
  }

  function release(event: KeyboardEvent): void {
    // macOS reports no release for any key let go while Command is down.
    const codes = event.key === "Meta" ? [...held.keys()] : [event.code];
    for (const code of codes) {
      const player = held.get(code);
      if (player === undefined) continue;
      held.delete(code);
      handlers.onAction(player, code, null);
    }
  }

  addEventListener("keydown", press, { signal });
  addEventListener("keyup", release, { signal });
}
