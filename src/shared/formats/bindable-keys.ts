/** The actions that have keys, their default keys, and which keys they may have. */

export const KEYED_ACTIONS = ["up", "down", "left", "right", "fire", "boost"] as const;

export type KeyedAction = (typeof KEYED_ACTIONS)[number];
export type Binding = `p${1 | 2 | 3 | 4}-${KeyedAction}` | "pause";

/** Values of `KeyboardEvent.code`, which name a key by its place whatever the layout. */
export const DEFAULT_KEYS: Record<Binding, string[]> = {
  "p1-up": ["KeyW"],
  "p1-down": ["KeyS"],
  "p1-left": ["KeyA"],
  "p1-right": ["KeyD"],
  "p1-fire": ["Space"],
  "p1-boost": ["KeyE"],
  "p2-up": ["ArrowUp"],
  "p2-down": ["ArrowDown"],
  "p2-left": ["ArrowLeft"],
  "p2-right": ["ArrowRight"],
  "p2-fire": ["Enter", "Numpad0"],
  "p2-boost": ["Period"],
  "p3-up": ["KeyI"],
  "p3-down": ["KeyK"],
  "p3-left": ["KeyJ"],
  "p3-right": ["KeyL"],
  "p3-fire": ["KeyM"],
  "p3-boost": ["KeyU"],
  "p4-up": ["KeyT", "Numpad8"],
  "p4-down": ["KeyG", "Numpad5"],
  "p4-left": ["KeyF", "Numpad4"],
  "p4-right": ["KeyH", "Numpad6"],
  "p4-fire": ["KeyV", "NumpadAdd"],
  "p4-boost": ["KeyR", "Numpad9"],
  pause: ["KeyP"],
};

export const BINDINGS = Object.keys(DEFAULT_KEYS) as Binding[];

type Keys = Record<Binding, string[]>;

/**
 * Escape and Tab have fixed jobs. A held modifier turns the other keys into shortcuts, of which a
 * page cannot stop some (Ctrl+W closes it). The rest do not report both a press and a release everywhere.
 */
const RESERVED = /^(|Escape|Tab|(Control|Alt|Meta|OS)(Left|Right)|CapsLock|Fn|PrintScreen)$/;
/** The Pause key is also active in dialogs, so it cannot be one of the keys that operate them. */
const MENU_KEYS = /^(Enter|NumpadEnter|Space|Arrow\w+|Shift\w+)$/;

const SPARE_KEYS = [..."POIUYTRQLKJHGFMNBVCXZWASDE"].map((letter) => `Key${letter}`);

/** Null if the action can have this key. */
export function whyNotBindable(binding: Binding, code: string): "reserved" | "menus" | null {
  if (RESERVED.test(code)) return "reserved";
  return binding === "pause" && MENU_KEYS.test(code) ? "menus" : null;
}

/** Drops the keys that cannot be bound. An action left with none gets its default or a free letter. */
export function withBindableKeys(keys: Keys, defaults: Keys): Keys {
  const usable = { ...keys };
  for (const binding of Object.keys(defaults) as Binding[]) {
    usable[binding] = keys[binding].filter((code) => !whyNotBindable(binding, code));
    if (usable[binding].length > 0) continue;
    const taken = Object.values(usable).flat();
    const free = [...defaults[binding], ...SPARE_KEYS].find((code) => !taken.includes(code));
    usable[binding] = free ? [free] : defaults[binding];
  }
  return usable;
}
