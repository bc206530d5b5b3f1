/**
 * Turns taps and cursor input into commands. Each player has a cursor and at most one open chooser.
 * A tap does not identify its player, so it goes to the nearest who plays by touch and is free, and
 * any other such player can take the chooser over.
 */

import type { CursorInput } from "../../../main/input/controls.ts";
import { Observable } from "../../../main/observable.ts";
import { type Command, isDirectionName } from "../../../shared/actions.ts";
import { commands, type Refusal } from "../model/commands.ts";
import { centreOf, refusalOfGround } from "../model/ground.ts";
import { toMap, toScreen } from "../model/rotation.ts";
import type { TowerSetup } from "../model/setup.ts";
import type { TowerHud } from "../model/snapshot.ts";
import { choicesAt, refusalFor, towerAt } from "./choices.ts";

export const BAR_BUTTONS = ["start", "plan", "speed"] as const;
export type BarButton = (typeof BAR_BUTTONS)[number];

export interface PlayerSelection {
  /** Null until this person uses keys or a pad. */
  cursor: number | null;
  /** Set while the cursor has left the map for the bar. */
  barButton: number | null;
  /** `picked` is the choice that one more tap confirms. `opened` puts choosers in order. */
  chooser: { cell: number; picked: number | null; opened: number; tier: number } | null;
}

interface ControllerHost {
  setup: TowerSetup;
  hud(): TowerHud;
  send(seat: number, command: Command): void;
  nextSpeed(): void;
  refuse(reason: Refusal): void;
}

const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] } as const;

export class InputController {
  readonly selections: Observable<readonly PlayerSelection[]>;
  isTurned = false;
  /** The players who may have chosen touch or the mouse. */
  pointing: readonly number[];
  private opened = 0;

  constructor(
    private readonly host: ControllerHost,
    /** Each player's seat. Players are counted among the people at this device. */
    private readonly seats: readonly number[],
  ) {
    this.pointing = [...seats.keys()];
    const idle = { cursor: null, barButton: null, chooser: null };
    this.selections = new Observable<readonly PlayerSelection[]>(seats.map(() => idle));
  }

  seatOf(player: number): number {
    return this.seats[player] ?? player;
  }

  /** `x` and `y` are in screen cells. `distanceTo` tells how far each player sits from the tap. */
  tap(x: number, y: number, distanceTo = (player: number) => player): void {
    const cell = this.cellAt(x, y);
    const selections = this.selections.value;
    if (cell === null || selections.length === 0) return;
    const tappers = this.tappers();
    const owner = tappers.find((player) => selections[player]?.chooser?.cell === cell);
    const ageOf = (player: number) => selections[player]?.chooser?.opened ?? 0;
    const [next = 0] = tappers.sort((a, b) => ageOf(a) - ageOf(b) || distanceTo(a) - distanceTo(b));
    const chooser = selections[owner ?? next]?.chooser;
    const picked = chooser?.picked ?? null;
    const isAlone = tappers.length === 1;
    if (owner !== undefined && picked !== null) this.choose(owner, picked);
    else if (owner !== undefined) this.close(owner);
    else if (
      isAlone &&
      chooser &&
      (picked !== null || refusalOfGround(this.host.setup.map, cell, this.host.hud().cleared))
    )
      this.close(next);
    else this.open(next, cell, null);
  }

  /** The mouse's right button. */
  cancel(): void {
    for (const player of this.tappers()) this.close(player);
  }

  /** Those who may take over a player's chooser. One opened by a cursor is surely its owner's. */
  takersOf(player: number): number[] {
    const { cursor, chooser } = this.selections.value[player] ?? {};
    return cursor === chooser?.cell ? [] : this.pointing.filter((one) => one !== player);
  }

  /** The two swap choosers, since a tap that went to the wrong player often pushed theirs aside. */
  hand(from: number, to: number): void {
    const [given = null, returned = null] = [from, to].map((player) => {
      const chooser = this.selections.value[player]?.chooser;
      return chooser && { ...chooser, opened: ++this.opened };
    });
    this.change(from, { chooser: returned });
    this.change(to, { chooser: given, cursor: null, barButton: null });
  }

  /** Whose a tap may be. Someone who has moved a cursor is taken to be on keys or a pad. */
  private tappers(): number[] {
    const selections = this.selections.value;
    const withoutCursor = this.pointing.filter((player) => selections[player]?.cursor === null);
    const candidates = [withoutCursor, this.pointing, [...selections.keys()]];
    return [...(candidates.find(({ length }) => length > 0) ?? [])];
  }

  /**
   * The first call previews a choice and the second confirms it; targeting applies at once. An
   * unaffordable choice stays picked, so that one tap buys it later.
   */
  choose(player: number, index: number): void {
    const chooser = this.selections.value[player]?.chooser;
    const choice = chooser && choicesAt(this.host.setup, this.host.hud(), chooser.cell)[index];
    if (!chooser || !choice) return;
    const isConfirmed = choice.does === "target" || chooser.picked === index;
    const obstacle = refusalFor(choice, this.host.hud());
    if (isConfirmed && obstacle) this.host.refuse(obstacle);
    else if (isConfirmed) this.send(player, choice.command);
    const isDone = isConfirmed && !obstacle && choice.does !== "target";
    this.change(player, { chooser: isDone ? null : { ...chooser, picked: index } });
  }

  close(player: number): void {
    this.change(player, { chooser: null });
  }

  /** Closes a chooser whose cell has changed, or a confirming tap could do something else. */
  closeStale(): void {
    for (const [player, { chooser }] of this.selections.value.entries()) {
      if (chooser && chooser.tier !== this.tierAt(chooser.cell)) this.close(player);
    }
  }

  press(player: number, button: BarButton): void {
    if (button === "speed") this.host.nextSpeed();
    else if (button === "start") this.send(player, commands.start());
    else this.send(player, commands.plan(!this.host.hud().isPlanning));
  }

  handleCursor(player: number, input: CursorInput): void {
    const selection = this.selections.value[player];
    if (!selection) return;
    const sideways = input === "left" ? -1 : input === "right" ? 1 : 0;
    const cycled = (index: number) => (index + sideways + 3) % 3;
    const { cursor, barButton, chooser } = selection;

    if (input === "west" || input === "north")
      this.press(player, input === "west" ? "start" : "speed");
    else if (chooser) {
      if (input === "confirm") this.choose(player, chooser.picked ?? 0);
      else if (sideways === 0) this.close(player);
      else this.change(player, { chooser: { ...chooser, picked: cycled(chooser.picked ?? -1) } });
    } else if (barButton !== null) {
      if (input === "confirm") this.press(player, BAR_BUTTONS[barButton] ?? "start");
      else this.change(player, { barButton: sideways === 0 ? null : cycled(barButton) });
    } else if (cursor === null) {
      const { width, height } = this.host.setup.map;
      this.change(player, {
        cursor: Math.floor(height / 2) * width + Math.floor(width / 2) + player,
      });
    } else if (input === "confirm") this.open(player, cursor, 0);
    else if (isDirectionName(input)) this.moveCursor(player, cursor, STEPS[input]);
  }

  private send(player: number, command: Command): void {
    this.host.send(this.seatOf(player), command);
  }

  private moveCursor(
    player: number,
    from: number,
    [across, down]: readonly [number, number],
  ): void {
    const { map } = this.host.setup;
    const { x, y } = toScreen(map, this.isTurned, centreOf(map, from));
    const cursor = this.cellAt(x + across, y + down);
    this.change(player, cursor === null ? { barButton: 0 } : { cursor });
  }

  private open(player: number, cell: number, picked: number | null): void {
    const reason = refusalOfGround(this.host.setup.map, cell, this.host.hud().cleared);
    if (reason) this.host.refuse(reason);
    else
      this.change(player, {
        chooser: { cell, picked, opened: ++this.opened, tier: this.tierAt(cell) },
      });
  }

  private tierAt(cell: number): number {
    return towerAt(this.host.hud(), cell)?.tier ?? 0;
  }

  cellAt(screenX: number, screenY: number): number | null {
    const { map } = this.host.setup;
    const { x, y } = toMap(map, this.isTurned, { x: screenX, y: screenY });
    const isInside = x >= 0 && y >= 0 && x < map.width && y < map.height;
    return isInside ? Math.floor(y) * map.width + Math.floor(x) : null;
  }

  private change(player: number, changes: Partial<PlayerSelection>): void {
    const selections = this.selections.value;
    this.selections.set(
      selections.map((selection, index) =>
        index === player ? { ...selection, ...changes } : selection,
      ),
    );
  }
}
