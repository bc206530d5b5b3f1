/**
 * What the players have pointed at, and what their taps and keys then mean. Each person has a
 * cursor and may have one chooser open. A tap takes whichever chooser is free, so it never matters
 * whose finger it was.
 */

import type { CursorInput } from "../../../main/input/controls.ts";
import { Observable } from "../../../main/observable.ts";
import { type Command, isDirectionName } from "../../../shared/actions.ts";
import { commands, type Refusal } from "../model/commands.ts";
import { centreOf, refusalOfGround } from "../model/road.ts";
import type { TowerSetup } from "../model/setup.ts";
import type { TowerHud } from "../model/snapshot.ts";
import { toMap, toScreen } from "../model/turning.ts";
import { choicesAt, obstacleTo, towerAt } from "./choices.ts";

export const BAR_BUTTONS = ["start", "plan", "speed"] as const;
export type BarButton = (typeof BAR_BUTTONS)[number];

export interface Hand {
  /** Null until this person uses keys or a pad. */
  cursor: number | null;
  /** Set while the cursor has left the map for the bar. */
  barButton: number | null;
  /** `picked` is the choice that one more tap confirms. `opened` puts choosers in order. */
  chooser: { cell: number; picked: number | null; opened: number; tier: number } | null;
}

export interface TableHost {
  setup: TowerSetup;
  hud(): TowerHud;
  send(player: number, command: Command): void;
  nextSpeed(): void;
  refuse(reason: Refusal): void;
}

const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] } as const;

export class Table {
  readonly hands: Observable<readonly Hand[]>;
  isTurned = false;
  private opened = 0;

  constructor(
    private readonly host: TableHost,
    people: number,
  ) {
    const idle = { cursor: null, barButton: null, chooser: null };
    this.hands = new Observable<readonly Hand[]>(Array.from({ length: people }, () => idle));
  }

  /** `x` and `y` are in cells, as the screen shows them. `nearest` has first call on a new chooser. */
  tap(x: number, y: number, nearest = 0): void {
    const cell = this.cellAt(x, y);
    if (cell === null) return;
    const hands = this.hands.value;
    const owner = hands.findIndex(({ chooser }) => chooser?.cell === cell);
    const picked = hands[owner]?.chooser?.picked ?? null;
    const isAloneAndDeciding = hands.length === 1 && typeof hands[0]?.chooser?.picked === "number";
    if (picked !== null) this.choose(owner, picked);
    else if (owner >= 0 || isAloneAndDeciding) this.close(Math.max(owner, 0));
    else {
      const ages = hands.map(({ chooser }) => chooser?.opened ?? 0);
      this.open(ages[nearest] === 0 ? nearest : ages.indexOf(Math.min(...ages)), cell, null);
    }
  }

  /**
   * The first time shows what a choice would do, and the second does it. Aiming is free, and at once.
   * What cannot be afforded stays picked, so that one tap buys it when the money has come in.
   */
  choose(player: number, index: number): void {
    const chooser = this.hands.value[player]?.chooser;
    const choice = chooser && choicesAt(this.host.setup, this.host.hud(), chooser.cell)[index];
    if (!chooser || !choice) return;
    const isConfirmed = choice.does === "target" || chooser.picked === index;
    const obstacle = obstacleTo(choice, this.host.hud());
    if (isConfirmed && obstacle) this.host.refuse(obstacle);
    else if (isConfirmed) this.host.send(player, choice.command);
    const isDone = isConfirmed && !obstacle && choice.does !== "target";
    this.change(player, { chooser: isDone ? null : { ...chooser, picked: index } });
  }

  close(player: number): void {
    this.change(player, { chooser: null });
  }

  /** If a partner changes a cell, a confirming tap there must not do something else instead. */
  closeStale(): void {
    for (const [player, { chooser }] of this.hands.value.entries()) {
      if (chooser && chooser.tier !== this.tierAt(chooser.cell)) this.close(player);
    }
  }

  press(player: number, button: BarButton): void {
    if (button === "speed") this.host.nextSpeed();
    else if (button === "start") this.host.send(player, commands.start());
    else this.host.send(player, commands.plan(!this.host.hud().isPlanning));
  }

  nudge(player: number, nudge: CursorInput): void {
    const hand = this.hands.value[player];
    if (!hand) return;
    const sideways = nudge === "left" ? -1 : nudge === "right" ? 1 : 0;
    const cycled = (index: number) => (index + sideways + 3) % 3;
    const { cursor, barButton, chooser } = hand;

    if (nudge === "west" || nudge === "north")
      this.press(player, nudge === "west" ? "start" : "speed");
    else if (chooser) {
      if (nudge === "confirm") this.choose(player, chooser.picked ?? 0);
      else if (sideways === 0) this.close(player);
      else this.change(player, { chooser: { ...chooser, picked: cycled(chooser.picked ?? -1) } });
    } else if (barButton !== null) {
      if (nudge === "confirm") this.press(player, BAR_BUTTONS[barButton] ?? "start");
      else this.change(player, { barButton: sideways === 0 ? null : cycled(barButton) });
    } else if (cursor === null) {
      const { width, height } = this.host.setup.map;
      this.change(player, {
        cursor: Math.floor(height / 2) * width + Math.floor(width / 2) + player,
      });
    } else if (nudge === "confirm") this.open(player, cursor, 0);
    else if (isDirectionName(nudge)) this.moveCursor(player, cursor, STEPS[nudge]);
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
    const reason = refusalOfGround(this.host.setup.map, cell);
    if (!reason) {
      const chooser = { cell, picked, opened: ++this.opened, tier: this.tierAt(cell) };
      this.change(player, { chooser });
    } else if (this.hands.value.length === 1 && this.hands.value[0]?.chooser) this.close(player);
    else this.host.refuse(reason);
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

  private change(player: number, changes: Partial<Hand>): void {
    const hands = this.hands.value;
    this.hands.set(hands.map((hand, index) => (index === player ? { ...hand, ...changes } : hand)));
  }
}
