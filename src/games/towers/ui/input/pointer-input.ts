/**
 * Fingers and the mouse on the map. A tap does not identify its player, so it goes to the nearest
 * who is aiming an ability, or else to the nearest who is free. Another can take a chooser over.
 */

import type { Point } from "../../../../shared/geometry.ts";
import { aimedCell } from "./aiming.ts";
import type { InputController } from "./input-controller.ts";

/** Cells from a tap to the body of an enemy that it means. On ground the tap opens the cell as well. */
const ENEMY_REACH = { road: 0.9, ground: 0.15 };

/** How far each player sits from a tap. */
type Distances = (player: number) => number;

/** Points are in screen cells. */
export class PointerInput {
  /** The players who may have chosen touch or the mouse. */
  pointing: readonly number[];
  /** By pointer id, the player whose ability a finger casts as it lifts. */
  private readonly casters = new Map<number, number>();

  constructor(private readonly controller: InputController) {
    this.pointing = [...this.selections.keys()];
  }

  private get selections() {
    return this.controller.selections.value;
  }

  /** `isRepeat` is for the second half of a double tap, which leaves open what the first opened. */
  down(
    pointer: number,
    screen: Point,
    distanceTo: Distances = (player) => player,
    isRepeat = false,
  ): void {
    const point = this.controller.onMap(screen);
    this.casters.delete(pointer);
    if (!point) return;
    const busy = [...this.casters.values()];
    const [caster] = this.aimers()
      .filter((player) => !busy.includes(player))
      .sort((a, b) => distanceTo(a) - distanceTo(b));
    if (caster === undefined) this.tap(point, distanceTo, isRepeat);
    else {
      this.casters.set(pointer, caster);
      this.aim(caster, screen);
    }
  }

  /** An aim follows the finger that holds it, and a mouse that only hovers. */
  move(pointer: number, screen: Point, isHovering: boolean): void {
    const player = this.casters.get(pointer) ?? (isHovering ? this.aimers()[0] : undefined);
    if (player !== undefined) this.aim(player, screen);
  }

  /** A finger that slides off the map, or that the browser takes away, casts nothing. */
  up(pointer: number, screen: Point | null): void {
    const player = this.casters.get(pointer);
    this.casters.delete(pointer);
    if (player === undefined) return;
    if (screen && this.controller.onMap(screen)) this.controller.cast(player);
    else this.controller.close(player);
  }

  /** The mouse's right button. */
  cancel(): void {
    for (const player of [...this.tappers(), ...this.aimers()]) this.controller.close(player);
    this.controller.inspected.set(null);
  }

  /** Those who may take over a player's chooser. One opened by a cursor is surely its owner's. */
  takersOf(player: number): number[] {
    const { cursor, chooser } = this.selections[player] ?? {};
    return cursor === chooser?.cell ? [] : this.pointing.filter((one) => one !== player);
  }

  private aim(player: number, screen: Point): void {
    const { controller } = this;
    const [point, aim] = [controller.onMap(screen), this.selections[player]?.aim];
    if (point && aim)
      controller.aimAt(player, aimedCell(controller.host.setup, aim.ability, point));
  }

  private tap(point: Point & { cell: number }, distanceTo: Distances, isRepeat: boolean): void {
    const { controller, selections } = this;
    const { cell } = point;
    const tappers = this.tappers();
    const owner = tappers.find((player) => selections[player]?.chooser?.cell === cell);
    const ageOf = (player: number) => selections[player]?.chooser?.opened ?? 0;
    const [next] = tappers.sort((a, b) => ageOf(a) - ageOf(b) || distanceTo(a) - distanceTo(b));
    if (next === undefined) return;
    const chooser = selections[owner ?? next]?.chooser;
    const picked = chooser?.picked ?? null;
    if (isRepeat && owner !== undefined && picked === null) return;
    const isGround = controller.choicesAt(cell).length > 0;
    const isCancelling = tappers.length === 1 && chooser && (picked !== null || !isGround);

    controller.inspected.set(null);
    const isOnEnemy = controller.inspect(point, ENEMY_REACH[isGround ? "ground" : "road"]);
    if (owner !== undefined && picked !== null) controller.choose(owner, picked);
    else if (owner !== undefined || isCancelling) controller.close(owner ?? next);
    else if (isGround || !isOnEnemy) controller.open(next, cell, null);
  }

  private aimers(): number[] {
    const isAlone = this.selections.length === 1;
    return this.selections.flatMap(({ aim }, player) =>
      aim && (isAlone || !aim.isByCursor) ? player : [],
    );
  }

  /** Whose a tap may be. Someone who has moved a cursor is taken to be on keys or a pad. */
  private tappers(): number[] {
    const { selections } = this;
    const withoutCursor = this.pointing.filter((player) => selections[player]?.cursor === null);
    const candidates = [withoutCursor, this.pointing, [...selections.keys()]].map((players) =>
      players.filter((player) => !selections[player]?.aim),
    );
    return candidates.find(({ length }) => length > 0) ?? [];
  }
}
