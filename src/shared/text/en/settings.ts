import type { KeyedAction } from "../../formats/bindable-keys.ts";
import type { Settings } from "../../formats/settings.ts";

const actions: Record<KeyedAction | "pause", string> = {
  up: "Up",
  down: "Down",
  left: "Left",
  right: "Right",
  fire: "Fire",
  boost: "Nitro",
  pause: "Pause",
};

const stickKinds: Record<Settings["stickKind"], string> = {
  floating: "Floating",
  fixed: "Fixed",
  pad: "D-pad",
};

export const settingsText = {
  sound: "Sound and feel",
  musicVolume: "Music",
  effectsVolume: "Effects",
  silentSwitch: "No sound? The silent switch, or Silent Mode, mutes the games.",
  vibration: "Vibration",
  reducedMotion: "Reduce motion",
  gameSpeed: "Game speed",
  gameSpeedNote: "Slows every game down. Medals and records count just the same.",
  percent: (value: number) => `${value}%`,
  players: "Players",
  nicknameOf: (player: string) => `${player}: nickname`,
  autoFire: "Auto-fire",
  touch: "Touch controls",
  stickKind: "Stick",
  stickKinds,
  stickSize: "Size",
  stickOpacity: "Opacity",
  leftHanded: "Left-handed",
  keys: "Keys",
  actions,
  keysNote: "Alone, the first two sets both work. Gamepads need no setting up.",
  bindingOf: (player: string, action: string) => `${player}: ${action}`,
  pressKey: "Press a key",
  unbindable: {
    reserved: (key: string) => `${key} belongs to the browser or the system. Press another key.`,
    menus: (key: string) =>
      `${key} works the pause menu, so it cannot be Pause. Press another key.`,
  },
  clashTitle: "That key is taken",
  clash: (key: string, owner: string) => `${key} already belongs to “${owner}”.`,
  swap: "Swap",
  resetKeys: "Reset keys",
};
