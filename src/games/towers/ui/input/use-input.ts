import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { playInterfaceSound } from "../../../../main/audio/interface-sounds.ts";
import { hintName, learn } from "../../../../main/round/hints.ts";
import type { SteeredRound } from "../../../../ui/game-kit.ts";
import { topDialog } from "../../../../ui/navigation/move-focus.ts";
import type { Refusal } from "../../model/commands.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { TowerHud } from "../../model/snapshot.ts";
import { PlayerCursor } from "./cursor-input.ts";
import { enemiesIn } from "./enemies.ts";
import { InputController } from "./input-controller.ts";
import { PointerInput } from "./pointer-input.ts";

const SPEEDS = [1, 2, 4];
/** Milliseconds for which a refusal is shown. */
const REFUSAL_TIME = 2200;

/** Connects this device's players to a round. `refusal` is their latest, while it is fresh. */
export function useInput(round: SteeredRound, hud: TowerHud) {
  const { runner, controls, isUnderWay } = round;
  const [refusal, setRefusal] = useState<{ reason: Refusal } | null>(null);
  const refusedAt = useRef(-1);

  const { controller, pointers } = useMemo(() => {
    const controller = new InputController(
      {
        setup: runner.config.setup as TowerSetup,
        hud: () => runner.hud.value as TowerHud,
        enemies: () => enemiesIn(runner.frame.value.entities),
        send: controls.command.bind(controls),
        nextSpeed: () => runner.cycleSpeed(SPEEDS),
        onCast: (player, ability) => learn(hintName(player, ability)),
        refuse(reason) {
          playInterfaceSound("refuse");
          setRefusal({ reason });
        },
      },
      runner.localSeats,
    );
    return { controller, pointers: new PointerInput(controller) };
  }, [runner, controls]);

  useLayoutEffect(
    () =>
      controls.onCursorInput((player, input) => new PlayerCursor(controller, player).handle(input)),
    [controller],
  );
  useLayoutEffect(() => {
    // It runs before the round's own listener, which ignores a key that has been handled.
    const cancelOnEscape = (event: KeyboardEvent) => {
      if (event.code !== "Escape" || !round.isUnderWay || topDialog()) return;
      if (controller.closeAll()) event.preventDefault();
    };
    addEventListener("keydown", cancelOnEscape, { capture: true });
    return () => removeEventListener("keydown", cancelOnEscape, { capture: true });
  }, [round, controller]);
  useLayoutEffect(() => controller.closeStale(), [hud]);
  useLayoutEffect(() => {
    const latest = hud.refusal;
    // A rollback can bring an earlier refusal back.
    if (!latest || latest.tick <= refusedAt.current) return;
    if (!runner.localSeats.includes(latest.player)) return;
    refusedAt.current = latest.tick;
    if (isUnderWay) setRefusal(latest);
  }, [hud.refusal?.tick, hud.refusal?.player]);
  useEffect(() => {
    const timer = setTimeout(() => setRefusal(null), REFUSAL_TIME);
    return () => clearTimeout(timer);
  }, [refusal]);

  return { controller, pointers, refusal: refusal?.reason };
}
