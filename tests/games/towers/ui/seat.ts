import towers from "../../../../src/games/towers/rules/index.ts";
import { PlayerCursor } from "../../../../src/games/towers/ui/input/cursor-input.ts";
import { enemiesIn } from "../../../../src/games/towers/ui/input/enemies.ts";
import { InputController } from "../../../../src/games/towers/ui/input/input-controller.ts";
import { PointerInput } from "../../../../src/games/towers/ui/input/pointer-input.ts";
import type { CursorInput } from "../../../../src/main/input/controls.ts";
import type { Command } from "../../../../src/shared/actions.ts";
import { Scene } from "../rules/scene.ts";

/** The scene's map is 12 by 5, and its second row is road. */
export const [WIDTH, ROAD, WATER, MIDDLE] = [12, 13, 24, 30];
/** A level that has every tower and ability. */
export const LATE = { level: 13 };

export const middleOf = (cell: number) => ({
  x: (cell % WIDTH) + 0.5,
  y: Math.floor(cell / WIDTH) + 0.5,
});

/** A controller whose commands go to the real rules. */
export function seat(people = 1, choices = {}) {
  const scene = new Scene({ level: 1, players: people, ...choices });
  const told = { sent: [] as [number, Command][], refusals: [] as string[], speedChanges: 0 };
  const controller = new InputController(
    {
      setup: scene.state.setup,
      hud: () => scene.hud,
      enemies: () => enemiesIn(towers.snapshot(scene.state).entities),
      send(player, command) {
        told.sent.push([player, command]);
        scene.tick(
          ...[0, 1, 2, 3].slice(0, people).map((one) => (one === player ? [command] : [])),
        );
      },
      nextSpeed: () => void told.speedChanges++,
      refuse: (reason) => void told.refusals.push(reason),
      onCast: () => undefined,
    },
    [0, 1, 2, 3].slice(0, people),
  );
  const pointers = new PointerInput(controller);
  const tapAt = (x: number, y: number, distanceTo?: (player: number) => number) => {
    pointers.down(1, { x, y }, distanceTo);
    pointers.up(1, { x, y });
  };
  const keysOf = (player: number, ...inputs: CursorInput[]) => {
    for (const input of inputs) new PlayerCursor(controller, player).handle(input);
    return controller.selections.value[player];
  };
  return {
    scene,
    controller,
    pointers,
    told,
    tapAt,
    tap: (cell: number) => tapAt(middleOf(cell).x, middleOf(cell).y),
    openCells: () => controller.selections.value.map(({ chooser }) => chooser?.cell ?? null),
    armed: () => controller.selections.value.map(({ aim }) => aim?.ability ?? null),
    keysOf,
    keys: (...inputs: CursorInput[]) => keysOf(0, ...inputs),
  };
}
