/** Keys and pads, which move a player's cursor over the map, their chooser, their aim or their bar. */

import type { CursorInput } from "../../../../main/input/controls.ts";
import { type DirectionName, isDirectionName } from "../../../../shared/actions.ts";
import { centreOf } from "../../model/ground.ts";
import { toScreen } from "../../model/rotation.ts";
import { abilitiesIn } from "../../model/tuning/tuning.ts";
import { whyNotReady } from "./aiming.ts";
import type { InputController } from "./input-controller.ts";
import type { Aim, BarButton, OpenChooser, PlayerSelection } from "./selection.ts";

const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] } as const;
/** Cells from the middle of the cursor to the body of an enemy that it is on. */
const ENEMY_REACH = 0.45;

export class PlayerCursor {
  constructor(
    private readonly controller: InputController,
    private readonly player: number,
  ) {}

  handle(input: CursorInput): void {
    const { controller, player } = this;
    const selection = controller.selections.value[player];
    if (!selection) return;
    if (isDirectionName(input)) this.move(selection, input);
    else if (input === "confirm") this.confirm(selection);
    else if (input !== "cancel") controller.press(player, input === "west" ? "start" : "speed");
    else if (selection.chooser) controller.close(player);
    else this.nextAbility(selection.aim);
  }

  private move({ cursor, barButton, chooser, aim }: PlayerSelection, move: DirectionName): void {
    if (aim) this.controller.aimAt(this.player, this.neighbourOf(aim.cell, move) ?? aim.cell);
    else if (chooser) this.moveInChooser(chooser, move);
    else if (barButton) this.moveInBar(barButton, move);
    else if (cursor === null) this.showCursor();
    else this.moveOnMap(cursor, move);
  }

  private confirm({ cursor, barButton, chooser, aim }: PlayerSelection): void {
    const { controller, player } = this;
    if (aim) controller.cast(player);
    else if (chooser) controller.choose(player, chooser.picked ?? 0);
    else if (barButton) controller.press(player, barButton, true);
    else if (cursor === null) this.showCursor();
    else if (controller.choicesAt(cursor).length > 0 || !this.inspect(cursor))
      controller.open(player, cursor, 0);
  }

  /** Each press takes up the next ability that is ready, and one more puts the last down. */
  private nextAbility(aim: Aim | null): void {
    const { controller, player } = this;
    const hud = controller.host.hud();
    const all = abilitiesIn(controller.host.setup.tuning);
    const later = all.slice(aim ? all.indexOf(aim.ability) + 1 : 0);
    const ready = later.find((ability) => !whyNotReady(hud, controller.seatOf(player), ability));
    // With none ready, trying the first says why.
    const ability = ready ?? (aim ? undefined : all[0]);
    if (ability) controller.arm(player, ability, true);
    else controller.close(player);
  }

  /** Sideways goes round the choices. Up and down change rows, and past the last they close it. */
  private moveInChooser(chooser: OpenChooser, move: DirectionName): void {
    const { controller, player } = this;
    const count = controller.choicesAt(chooser.cell).length;
    const columns = Math.min(controller.chooserColumns[player] ?? count, count);
    const [across, down] = STEPS[move];
    const from = chooser.picked ?? (across > 0 ? -1 : 0);
    const row = Math.floor(from / columns) + down;
    const isLeaving = down !== 0 && (row < 0 || row * columns >= count);
    const picked = down ? Math.min(from + down * columns, count - 1) : cycled(from + across, count);
    controller.change(player, { chooser: isLeaving ? null : { ...chooser, picked } });
  }

  private moveInBar(button: BarButton, move: DirectionName): void {
    const { controller, player } = this;
    const abilities = abilitiesIn(controller.host.setup.tuning);
    const buttons: BarButton[] = ["start", "plan", "speed", "preview", ...abilities];
    const [across] = STEPS[move];
    const next = buttons[cycled(buttons.indexOf(button) + across, buttons.length)];
    controller.change(player, { barButton: across === 0 ? null : next });
  }

  private showCursor(): void {
    const { width, height } = this.controller.host.setup.map;
    const middle = Math.floor(height / 2) * width + Math.floor(width / 2);
    this.controller.change(this.player, { cursor: middle + this.player });
  }

  private moveOnMap(from: number, move: DirectionName): void {
    const cursor = this.neighbourOf(from, move);
    this.controller.change(this.player, cursor === undefined ? { barButton: "start" } : { cursor });
    if (cursor !== undefined) this.inspect(cursor);
  }

  private inspect(cell: number): boolean {
    return this.controller.inspect(centreOf(this.controller.host.setup.map, cell), ENEMY_REACH);
  }

  /** As the screen shows it. Undefined off the map. */
  private neighbourOf(cell: number, move: DirectionName): number | undefined {
    const { host, isTurned } = this.controller;
    const { x, y } = toScreen(host.setup.map, isTurned, centreOf(host.setup.map, cell));
    const [across, down] = STEPS[move];
    return this.controller.onMap({ x: x + across, y: y + down })?.cell;
  }
}

function cycled(index: number, count: number): number {
  return (index + count) % count;
}
