/** All human input to one round: keys and pads directly, touch through `hold` and `press`. */

import {
  type ActionList,
  type Command,
  type DirectionName,
  type HeldAction,
  isDirectionName,
} from "../../shared/actions.ts";
import { type ControlScheme, FACE_BUTTONS, type FaceButton } from "../../shared/control-scheme.ts";
import type { KeyedAction } from "../../shared/formats/bindable-keys.ts";
import type { Seat } from "../../shared/formats/replay.ts";
import type { GameInfo } from "../../shared/game-info.ts";
import type { BaseSetup } from "../../shared/round.ts";
import { settings } from "../storage/settings.ts";
import { listenToPads, type PadEvent } from "./gamepads.ts";
import { type KeyboardHandlers, listenToKeys } from "./keyboard.ts";
import { PlayerInput } from "./player-input.ts";

export type ControlHandlers = Pick<KeyboardHandlers, "isSteering" | "onPause" | "onEscape">;

/** What a key or a pad does to a console's cursor. The fire key is "confirm". */
export type CursorInput = DirectionName | FaceButton;

export class Controls {
  readonly scheme: ControlScheme;
  /** People take the first seats. */
  private readonly players: PlayerInput[];
  private cursorListener?: (player: number, cursorInput: CursorInput) => void;

  constructor(
    private readonly game: GameInfo,
    { setup, seats }: { setup: BaseSetup; seats: readonly Seat[] },
    private readonly handlers: ControlHandlers,
    signal: AbortSignal,
  ) {
    this.scheme = game.controls(setup);
    this.players = seats
      .filter((seat) => !seat.computer)
      .map(() => new PlayerInput(this.scheme.ticksPerStep));
    const onKey = this.onKey.bind(this);
    const characters = this.scheme.keypad?.characters;
    const typing = characters && { characters, onCharacter: this.type.bind(this) };
    // With nobody to steer, the keys keep their usual meaning.
    const isSteering = () => this.players.length > 0 && handlers.isSteering();
    listenToKeys(
      () => settings.value.keys,
      { ...handlers, isSteering, onKey, typing, yieldsToButtons: this.scheme.hasConsole },
      signal,
    );
    listenToPads((event) => this.onPad(event), signal);
  }

  hold(player: number, source: string, action: HeldAction | null): void {
    if (!action || this.handlers.isSteering()) this.inputOf(player)?.hold(source, action);
  }

  /** Presses a key of the keypad. */
  press(player: number, value: number | undefined): void {
    const { keypad } = this.scheme;
    if (keypad && value !== undefined) this.command(player, [keypad.command, value]);
  }

  command(player: number, command: Command): void {
    if (this.handlers.isSteering()) this.inputOf(player)?.command(command);
  }

  /** Returns the function that stops listening. */
  onCursorInput(listener: (player: number, cursorInput: CursorInput) => void): () => void {
    this.cursorListener = listener;
    return () => {
      this.cursorListener = undefined;
    };
  }

  releaseAll(): void {
    for (const player of this.players) player.releaseAll();
  }

  /** Keypad presses during a countdown would all apply at once. Console commands are kept. */
  dropTypedKeys(): void {
    if (!this.scheme.keypad) return;
    for (const player of this.players) player.dropCommands();
  }

  /** The actions for the ticks that follow `tick`. */
  sample(tick = 0): ActionList[] {
    return this.players.map((input, player) => {
      const autoFire = this.game.autoFire && settings.value.players[player]?.autoFire;
      return autoFire ? [...input.sample(tick), "auto-fire"] : input.sample(tick);
    });
  }

  /** Someone playing alone answers to either set of keys, and to any pad. */
  private inputOf(player: number): PlayerInput | undefined {
    return this.players[player] ?? this.players[0];
  }

  private sendCursorInput(player: number, cursorInput: CursorInput): void {
    if (!this.handlers.isSteering()) return;
    this.press(player, this.scheme.keypad?.keys.find((key) => key.alias === cursorInput)?.value);
    this.cursorListener?.(player < this.players.length ? player : 0, cursorInput);
  }

  private type(character: string): void {
    this.press(0, this.scheme.keypad?.characters.get(character));
  }

  private onKey(player: number, code: string, key: KeyedAction | null, isRepeat: boolean): void {
    this.hold(player, code, (key && this.scheme.keys[key]) ?? null);
    // Key repeat moves a cursor, but must not repeat a keypad press.
    const isAccepted = !isRepeat || (this.scheme.hasConsole && key !== "fire");
    if (key && key !== "boost" && isAccepted)
      this.sendCursorInput(player, key === "fire" ? "confirm" : key);
  }

  private onPad({ pad, seat, control, pressed }: PadEvent): void {
    if (control === "start") {
      if (pressed) this.handlers.onPause();
      return;
    }
    this.hold(seat, `pad-${pad}-${control}`, (pressed && this.padAction(control)) || null);
    if (pressed) this.sendCursorInput(seat, control);
  }

  private padAction(control: Exclude<PadEvent["control"], "start">): HeldAction | undefined {
    const { stick, buttons, keys } = this.scheme;
    // A stick held sideways often drifts upward, which must not trigger a jump.
    if (control === "up" && stick !== "four-way") return undefined;
    if (isDirectionName(control)) return keys[control];
    return buttons[FACE_BUTTONS.indexOf(control)] ?? buttons.at(-1);
  }
}
