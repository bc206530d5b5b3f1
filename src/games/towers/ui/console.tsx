import "./console.css";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { playInterfaceSound } from "../../../main/audio/interface-sounds.ts";
import { clamp } from "../../../shared/numbers.ts";
import type { ConsoleProps } from "../../../ui/game-kit.ts";
import { useObservable } from "../../../ui/hooks/use-observable.ts";
import { useOwnDevices } from "../../../ui/hooks/use-own-devices.ts";
import { FieldCaptions } from "../../../ui/layout/field-captions.tsx";
import { Place } from "../../../ui/layout/place.tsx";
import { Icon } from "../../../ui/parts/icon.tsx";
import type { Refusal } from "../model/commands.ts";
import type { TowerSetup } from "../model/setup.ts";
import type { TowerHud } from "../model/snapshot.ts";
import { towersText } from "../text/index.ts";
import { Advice } from "./advice.tsx";
import { Bar } from "./bar.tsx";
import { Chooser } from "./chooser.tsx";
import { CursorKeys } from "./cursor-keys.tsx";
import { InputController } from "./input-controller.ts";
import { Note } from "./note.tsx";
import { Pointers } from "./pointers.tsx";
import { PriceList } from "./price-list.tsx";
import { tutorialStepFor } from "./tutorial.ts";

const SPEEDS = [1, 2, 4];
/** Milliseconds for which a refusal is shown. */
const REFUSAL_TIME = 2200;
/** A shorter bar drops its key hints (console.css), so a TV enlarges it no further. */
const HEIGHT_WITH_KEYS = { few: 700, many: 260 };

/** The cursors and choosers over the map, and each person's bar. */
export function Console({ round, layout }: ConsoleProps) {
  const { runner, controls } = round;
  const setup = runner.config.setup as TowerSetup;
  const hud = useObservable(runner.hud) as TowerHud;
  const speed = useObservable(runner.speed);
  const devices = useOwnDevices(runner.localSeats.length);
  const seats = runner.localSeats.flatMap((seat, player) => {
    const { controlAreas, turns } = layout.seats[seat] ?? {};
    return controlAreas?.both ? [{ seat, player, at: controlAreas.both, turns }] : [];
  });
  const [refusal, setRefusal] = useState<{ reason: Refusal } | null>(null);
  const refusedAt = useRef(-1);

  const controller = useMemo(() => {
    const host = {
      setup,
      hud: () => runner.hud.value as TowerHud,
      send: controls.command.bind(controls),
      nextSpeed: () => runner.cycleSpeed(SPEEDS),
      refuse(reason: Refusal) {
        playInterfaceSound("refuse");
        setRefusal({ reason });
      },
    };
    return new InputController(host, runner.localSeats);
  }, [runner, controls]);
  const selections = useObservable(controller.selections);
  controller.isTurned =
    layout.field.width > layout.field.height !== setup.map.width > setup.map.height;
  controller.pointing = seats.flatMap(({ player }) => (devices[player]?.wantsTouch ? player : []));

  useLayoutEffect(
    () => controls.onCursorInput((player, input) => controller.handleCursor(player, input)),
    [controller],
  );
  useLayoutEffect(() => controller.closeStale(), [hud.towers]);
  useLayoutEffect(() => {
    const latest = hud.refusal;
    // A rollback can bring an earlier refusal back.
    if (!latest || latest.tick <= refusedAt.current) return;
    if (!runner.localSeats.includes(latest.player)) return;
    refusedAt.current = latest.tick;
    if (round.isUnderWay) setRefusal(latest);
  }, [hud.refusal?.tick, hud.refusal?.player]);
  useEffect(() => {
    const timer = setTimeout(() => setRefusal(null), REFUSAL_TIME);
    return () => clearTimeout(timer);
  }, [refusal]);

  const tutorial = useMemo(() => (seats.length > 0 ? tutorialStepFor(setup, hud) : null), [hud]);
  const shared = { controller, setup, hud };
  return (
    <>
      <Pointers {...shared} layout={layout} selections={selections} suggested={tutorial?.cell} />
      <FieldCaptions layout={layout}>
        {refusal ? (
          <Note map={setup.map} look="refused" role="alert">
            <Icon name="warning" />
            {towersText.refusals[refusal.reason]}
          </Note>
        ) : (
          <Advice {...{ setup, hud, selections, tutorial }} />
        )}
      </FieldCaptions>
      {seats.map(({ seat, at, turns, player }) => {
        const selection = selections[player];
        const chooser = selections.length === 1 && selection?.chooser;
        const [keySet] = devices[player]?.keySets ?? [];
        const room = at.height / HEIGHT_WITH_KEYS[seats.length > 2 ? "many" : "few"];
        const scale = clamp(Math.floor(4 * room) / 4, 1, layout.hudScale ?? 1);
        return (
          <Place key={player} at={at} turns={turns} scale={scale} look={`player-${seat}`}>
            <div
              class={`tower-bar ${chooser ? "choosing" : ""} ${seats.length > 2 ? "one-of-many" : ""}`}
            >
              {chooser ? (
                <Chooser {...shared} player={player} {...chooser} />
              ) : (
                <PriceList {...{ setup, hud }} />
              )}
              <Bar {...{ controller, hud, speed, player }} cursor={selection?.barButton ?? null} />
              {!layout.touch && keySet !== undefined && <CursorKeys set={keySet} />}
            </div>
          </Place>
        );
      })}
    </>
  );
}
