/**
 * This device's input to one round: keys and pads directly, touch through `hold` and `press`.
 * A `person` counts the people here, and picks their devices and settings. A `seat` is the round's.
 */

import {
  type ActionList,
  type Command,
  type DirectionName,
  type HeldAction,
  isDirectionName,
} from "../../shared/actions.ts";
import { type ControlScheme, FACE_BUTTONS, type FaceButton } from "../../shared/control-scheme.ts";
import type { KeyedAction } from "../../shared/formats/bindable-keys.ts";
import type { GameInfo } from "../../shared/game-info.ts";
import type { BaseSetup } from "../../shared/round.ts";
import { settings } from "../storage/settings.ts";
import { connectedPads, listenToPads, type PadEvent } from "./gamepads.ts";
import { claims } from "./join.ts";
import { type KeyboardHandlers, listenToKeys } from "./keyboard.ts";
import { PlayerInput } from "./player-input.ts";
import { type OwnDevices, shareDevices } from "./share-devices.ts";

export type ControlHandlers = Pick<KeyboardHandlers, "isSteering" | "onPause" | "onEscape">;

/** What a key or a pad does to a console's cursor. The fire key is "confirm", and boost "cancel". */
export type CursorInput = DirectionName | FaceButton;

export class Controls {
  readonly scheme: ControlScheme;
  readonly localSeats: readonly number[];
  readonly seatCount: number;
  /** By person. */
  private readonly players: PlayerInput[];
  private cursorListener?: (person: number, cursorInput: CursorInput) => void;

  constructor(
    private readonly game: GameInfo,
    { setup, localSeats }: { setup: BaseSetup; localSeats: readonly number[] },
    private readonly handlers: ControlHandlers,
    signal: AbortSignal,
  ) {
    this.scheme = game.controls(setup);
    this.localSeats = localSeats;
    this.seatCount = setup.players;
    this.players = localSeats.map(() => new PlayerInput(this.scheme.ticksPerStep));
    const onKey = this.onKey.bind(this);
    const characters = this.scheme.keypad?.characters;
    const typing = characters && { characters, onCharacter: this.type.bind(this) };
    // With nobody to steer, the keys keep their usual meaning.
    const isSteering = () => this.players.length > 0 && handlers.isSteering();
    const isInUse = (set: number) => this.seatWith("keySets", set) >= 0;
    listenToKeys(
      () => settings.value.keys,
      { ...handlers, isSteering, isInUse, onKey, typing, yieldsToButtons: this.scheme.hasConsole },
      signal,
    );
    listenToPads((event) => this.onPad(event), signal);
  }

  hold(seat: number, source: string, action: HeldAction | null): void {
    if (!action || this.handlers.isSteering()) this.inputOf(seat)?.hold(source, action);
  }

  /** A key or a pad may change hands while it is held, so its release goes to everyone. */
  private holdOnDevice(seat: number, source: string, action: HeldAction | null): void {
    for (const holder of action ? [seat] : this.localSeats) this.hold(holder, source, action);
  }

  /** Presses a key of the keypad. */
  press(seat: number, value: number | undefined): void {
    const { keypad } = this.scheme;
    if (keypad && value !== undefined) this.command(seat, [keypad.command, value]);
  }

  command(seat: number, command: Command): void {
    if (this.handlers.isSteering()) this.inputOf(seat)?.command(command);
  }

  /** Returns the function that stops listening. */
  onCursorInput(listener: (person: number, cursorInput: CursorInput) => void): () => void {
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

  /** Each seat's actions for the ticks that follow `tick`. Seats played elsewhere have none. */
  sample(tick = 0): ActionList[] {
    return Array.from({ length: this.seatCount }, (_, seat) => {
      const person = this.localSeats.indexOf(seat);
      const actions = this.players[person]?.sample(tick) ?? [];
      const autoFire = this.game.autoFire && settings.value.players[person]?.autoFire;
      return autoFire ? [...actions, "auto-fire"] : actions;
    });
  }

  private inputOf(seat: number): PlayerInput | undefined {
    return this.players[this.localSeats.indexOf(seat)];
  }

  private get devices(): OwnDevices[] {
    return shareDevices(this.localSeats.length, claims.value, connectedPads.value);
  }

  /** The seat that a set of keys or a pad steers, or -1. */
  private seatWith(kind: "keySets" | "pads", number: number): number {
    return this.localSeats[this.devices.findIndex((own) => own[kind].includes(number))] ?? -1;
  }

  private sendCursorInput(seat: number, cursorInput: CursorInput): void {
    if (seat < 0 || !this.handlers.isSteering()) return;
    this.press(seat, this.scheme.keypad?.keys.find((key) => key.alias === cursorInput)?.value);
    this.cursorListener?.(this.localSeats.indexOf(seat), cursorInput);
  }

  /** Letters belong to no set of keys, so they count for the first person who chose keys. */
  private type(character: string): void {
    const typist = this.devices.findIndex((own) => own.keySets.length > 0 && !own.wantsTouch);
    const seat = this.localSeats[Math.max(typist, 0)] ?? -1;
    this.press(seat, this.scheme.keypad?.characters.get(character));
  }

  private onKey(set: number, code: string, key: KeyedAction | null, isRepeat: boolean): void {
    const seat = this.seatWith("keySets", set);
    this.holdOnDevice(seat, code, (key && this.scheme.keys[key]) ?? null);
    // Key repeat moves a cursor, but must not repeat a keypad press.
    const { hasConsole } = this.scheme;
    if (!key || (isRepeat && !(hasConsole && isDirectionName(key)))) return;
    if (key !== "boost") this.sendCursorInput(seat, key === "fire" ? "confirm" : key);
    else if (hasConsole) this.sendCursorInput(seat, "cancel");
  }

  private onPad({ pad, seat: number, control, pressed }: PadEvent): void {
    if (control === "start") {
      if (pressed) this.handlers.onPause();
      return;
    }
    const seat = this.seatWith("pads", number);
    this.holdOnDevice(seat, `pad-${pad}-${control}`, (pressed && this.padAction(control)) || null);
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
