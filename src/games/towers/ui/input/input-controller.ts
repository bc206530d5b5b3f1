/**
 * Holds what each player has selected, and turns their choices into commands. pointer-input and
 * cursor-input drive it from the map, and the bars' buttons directly.
 */

import { Observable } from "../../../../main/observable.ts";
import type { Command } from "../../../../shared/actions.ts";
import type { Point } from "../../../../shared/geometry.ts";
import { commands, type Refusal } from "../../model/commands.ts";
import { refusalOfGround } from "../../model/ground.ts";
import type { Ability, EnemyKind } from "../../model/kinds.ts";
import { toMap, toScreen } from "../../model/rotation.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { TowerHud } from "../../model/snapshot.ts";
import { type Choice, choicesAt, towerAt } from "../choices.ts";
import { firstAim, whyNotAt, whyNotReady } from "./aiming.ts";
import { enemyNear, type SeenEnemy } from "./enemies.ts";
import type { BarButton, PlayerSelection } from "./selection.ts";

interface ControllerHost {
  setup: TowerSetup;
  hud(): TowerHud;
  enemies(): SeenEnemy[];
  send(seat: number, command: Command): void;
  nextSpeed(): void;
  refuse(reason: Refusal): void;
  onCast(player: number, ability: Ability): void;
}

/** An enemy whose card has been asked for. One in the preview has no id. */
export interface Inspected {
  kind: EnemyKind;
  wave: number;
  id?: number;
}

export interface ControllerProps {
  controller: InputController;
  setup: TowerSetup;
  hud: TowerHud;
}

export class InputController {
  readonly selections: Observable<readonly PlayerSelection[]>;
  readonly inspected = new Observable<Inspected | null>(null);
  isTurned = false;
  /** How many cards stand side by side in each player's chooser. */
  readonly chooserColumns: number[] = [];
  private opened = 0;

  constructor(
    readonly host: ControllerHost,
    /** Each player's seat. Players are counted among the people at this device. */
    private readonly seats: readonly number[],
  ) {
    const idle = { cursor: null, barButton: null, chooser: null, aim: null };
    this.selections = new Observable<readonly PlayerSelection[]>(seats.map(() => idle));
  }

  seatOf(player: number): number {
    return this.seats[player] ?? player;
  }

  choicesAt(cell: number): Choice[] {
    return choicesAt(this.host.setup, this.host.hud(), cell);
  }

  /** From screen cells. Null off the map. */
  onMap(screen: Point): (Point & { cell: number }) | null {
    const { map } = this.host.setup;
    const { x, y } = toMap(map, this.isTurned, screen);
    const isInside = x >= 0 && y >= 0 && x < map.width && y < map.height;
    return isInside ? { x, y, cell: Math.floor(y) * map.width + Math.floor(x) } : null;
  }

  open(player: number, cell: number, picked: number | null): void {
    const reason = this.groundRefusal(cell);
    const chooser = { cell, picked, opened: ++this.opened, tier: this.tierAt(cell) };
    if (reason && reason !== "obstacle") this.host.refuse(reason);
    else this.change(player, { chooser, aim: null });
  }

  /**
   * The first call previews a choice and the second confirms it; targeting applies at once. An
   * unaffordable choice stays picked, so that one tap buys it later.
   */
  choose(player: number, index: number): void {
    const chooser = this.selections.value[player]?.chooser;
    const choice = chooser && this.choicesAt(chooser.cell)[index];
    if (!chooser || !choice) return;
    const { does, refusal, command } = choice;
    const isConfirmed = does === "target" || chooser.picked === index;
    if (isConfirmed && refusal) this.host.refuse(refusal);
    else if (isConfirmed) this.send(player, command);
    const isDone = isConfirmed && !refusal && does !== "target";
    this.change(player, { chooser: isDone ? null : { ...chooser, picked: index } });
  }

  /** Closes a chooser, or puts an ability down. */
  close(player: number): void {
    this.change(player, { chooser: null, aim: null });
  }

  /** Closes every chooser and puts every ability down. False if there was none. */
  closeAll(): boolean {
    const busy = this.selections.value.flatMap(({ chooser, aim }, player) =>
      chooser || aim ? player : [],
    );
    for (const player of busy) this.close(player);
    return busy.length > 0;
  }

  /** Closes a chooser whose cell has changed, or a confirming tap could do something else. */
  closeStale(): void {
    for (const [player, { chooser }] of this.selections.value.entries()) {
      if (chooser && chooser.tier !== this.tierAt(chooser.cell)) this.close(player);
    }
  }

  /** The two swap choosers, since a tap that went to the wrong player often pushed theirs aside. */
  hand(from: number, to: number): void {
    const [given = null, returned = null] = [from, to].map((player) => {
      const chooser = this.selections.value[player]?.chooser;
      return chooser && { ...chooser, opened: ++this.opened };
    });
    this.change(from, { chooser: returned });
    this.change(to, { chooser: given, aim: null, cursor: null, barButton: null });
  }

  press(player: number, button: BarButton, isByCursor = false): void {
    if (button === "speed") this.host.nextSpeed();
    else if (button === "start") this.send(player, commands.start());
    else if (button === "plan") this.send(player, commands.plan(!this.host.hud().isPlanning));
    else if (button === "preview") this.preview();
    else if (this.selections.value[player]?.aim?.ability === button) this.close(player);
    else this.arm(player, button, isByCursor);
  }

  arm(player: number, ability: Ability, isByCursor: boolean): void {
    const { setup } = this.host;
    const hud = this.host.hud();
    const reason = whyNotReady(hud, this.seatOf(player), ability);
    const aim = { ability, isByCursor, cell: firstAim(setup, hud, ability, this.host.enemies()) };
    if (reason) this.host.refuse(reason);
    else this.change(player, { aim, chooser: null, barButton: null });
  }

  aimAt(player: number, cell: number): void {
    const aim = this.selections.value[player]?.aim;
    if (aim && aim.cell !== cell) this.change(player, { aim: { ...aim, cell } });
  }

  /** An ability that is refused stays armed, so that the next tap can correct its aim. */
  cast(player: number): void {
    const aim = this.selections.value[player]?.aim;
    if (!aim) return;
    const reason = whyNotAt(this.host.setup, this.host.hud(), aim.ability, aim.cell);
    if (reason) this.host.refuse(reason);
    else {
      this.send(player, commands.cast(aim.cell, aim.ability));
      this.host.onCast(player, aim.ability);
      this.close(player);
    }
  }

  /** Shows the card of the enemy nearest to a point of the map. False if none is within reach. */
  inspect(point: Point, reach: number): boolean {
    const onScreen = (place: Point) => toScreen(this.host.setup.map, this.isTurned, place);
    const enemy = enemyNear(this.host.enemies(), point, reach, onScreen);
    if (enemy) this.inspected.set({ kind: enemy.kind, id: enemy.id, wave: this.host.hud().wave });
    return enemy !== undefined;
  }

  /** Shows the card of one of the next wave's kinds: `wanted`, or else the one after that on show. */
  preview(wanted?: EnemyKind): void {
    const { next, wave } = this.host.hud();
    const kinds = next?.enemies.map(({ kind }) => kind) ?? [];
    const shown = this.inspected.value?.wave === wave + 1 ? this.inspected.value.kind : undefined;
    const following = kinds[shown ? kinds.indexOf(shown) + 1 : 0];
    const kind = wanted && wanted !== shown ? wanted : following;
    this.inspected.set(kind ? { kind, wave: wave + 1 } : null);
  }

  change(player: number, changes: Partial<PlayerSelection>): void {
    this.selections.set(
      this.selections.value.map((selection, index) =>
        index === player ? { ...selection, ...changes } : selection,
      ),
    );
  }

  private send(player: number, command: Command): void {
    this.host.send(this.seatOf(player), command);
  }

  private groundRefusal(cell: number) {
    return refusalOfGround(this.host.setup.map, cell, this.host.hud().cleared);
  }

  private tierAt(cell: number): number {
    return towerAt(this.host.hud(), cell)?.tier ?? (this.groundRefusal(cell) ? -1 : 0);
  }
}
