/** All the people's input to one round: keys and pads here, touch through `hold`. */

import { type ActionList, type HeldAction, isDirectionName } from "../../shared/actions.ts";
import type { Seat } from "../../shared/formats/replay.ts";
import type { GameInfo } from "../../shared/games/game-info.ts";
import { settings } from "../storage/settings.ts";
import { listenToPads, type PadEvent } from "./gamepads.ts";
import { type KeyboardHandlers, listenToKeys } from "./keyboard.ts";
import { PlayerInput } from "./player-input.ts";

export type ControlHandlers = Omit<KeyboardHandlers, "onAction">;

export class Controls {
  /** People take the first seats. */
  private readonly players: PlayerInput[];

  constructor(
    private readonly game: GameInfo,
    seats: readonly Seat[],
    private readonly handlers: ControlHandlers,
    signal: AbortSignal,
  ) {
    this.players = seats.filter((seat) => !seat.computer).map(() => new PlayerInput());
    const onAction = this.hold.bind(this);
    listenToKeys(() => settings.value.keys, { ...handlers, onAction }, signal);
    listenToPads((event) => this.onPad(event), signal);
  }

  /** Someone playing alone answers to either set of keys, and to any pad. */
  hold(player: number, source: string, action: HeldAction | null): void {
    if (action && !this.handlers.isSteering()) return;
    (this.players[player] ?? this.players[0])?.hold(source, action);
  }

  releaseAll(): void {
    for (const player of this.players) player.releaseAll();
  }

  sample(): ActionList[] {
    return this.players.map((input, player) => {
      const autoFire = this.game.autoFire && settings.value.players[player]?.autoFire;
      return autoFire ? [...input.sample(), "auto-fire"] : input.sample();
    });
  }

  private onPad({ seat, control, pressed }: PadEvent): void {
    if (control === "start") {
      if (pressed) this.handlers.onPause();
      return;
    }
    const [main = null, second = main] = this.game.buttons;
    const action = isDirectionName(control) ? control : control === "confirm" ? main : second;
    this.hold(seat, `pad-${seat}-${control}`, pressed ? action : null);
  }
}
