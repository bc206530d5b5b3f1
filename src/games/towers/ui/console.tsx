import { useMemo } from "preact/hooks";
import { clamp } from "../../../shared/numbers.ts";
import type { ConsoleProps } from "../../../ui/game-kit.ts";
import { useObservable } from "../../../ui/hooks/use-observable.ts";
import { useOwnDevices } from "../../../ui/hooks/use-own-devices.ts";
import { FieldCaptions } from "../../../ui/layout/field-captions.tsx";
import { isFaceToFace, type Layout } from "../../../ui/layout/layout.ts";
import { Place } from "../../../ui/layout/place.tsx";
import type { TowerSetup } from "../model/setup.ts";
import type { TowerHud } from "../model/snapshot.ts";
import { abilitiesIn } from "../model/tuning/tuning.ts";
import { Bar } from "./bar/bar.tsx";
import { type BarShape, barShapeOf } from "./bar/bar-shape.ts";
import { CursorKeys } from "./bar/cursor-keys.tsx";
import { MapGeometry } from "./field/map-geometry.ts";
import { EnemyRing } from "./field/marks.tsx";
import { Pointers } from "./field/pointers.tsx";
import { Popovers } from "./field/popovers.tsx";
import { useInput } from "./input/use-input.ts";
import { Advice, isBriefing } from "./notes/advice.tsx";
import { abilityToTeach, tutorialStepFor } from "./notes/tutorial.ts";
import { useCard } from "./notes/use-card.tsx";

/** A shorter bar drops its key hints (bar.css), so a TV enlarges it no further. */
const HEIGHT_WITH_KEYS = { few: 560, many: 300 };
/** The least, in CSS pixels. */
const CARD_WIDTH = 250;

/** The cursors, choosers and notes over the map, and each person's bar. */
export function Console({ round, layout }: ConsoleProps) {
  const { runner } = round;
  const setup = runner.config.setup as TowerSetup;
  const hud = useObservable(runner.hud) as TowerHud;
  const speed = useObservable(runner.speed);
  const devices = useOwnDevices(runner.localSeats.length);
  const bars = barsIn(layout, runner.localSeats);
  const { controller, pointers, refusal } = useInput(round, hud);
  const selections = useObservable(controller.selections);
  const { field } = layout;
  controller.isTurned = field.width > field.height !== setup.map.width > setup.map.height;
  pointers.pointing = bars.flatMap(({ player }) => (devices[player]?.wantsTouch ? player : []));
  const geometry = new MapGeometry(setup.map, field, controller.isTurned);
  const shared = { controller, setup, hud };

  const tutorial = useMemo(() => (bars.length > 0 ? tutorialStepFor(setup, hud) : null), [hud]);
  const newAbilities = bars.map((bar) => abilityToTeach(setup, hud, bar));
  const isChoosing = selections.some(({ chooser }) => chooser);
  const isShared = selections.length > 1;
  const cardPlace = cardPlaceIn(layout, bars, isChoosing && !isShared);
  const isMapBusy =
    isChoosing || selections.some(({ aim }) => aim) || tutorial !== null || isBriefing(setup, hud);
  const hasPlace = bars.length > 0 && (cardPlace !== "map" || !isMapBusy);
  const mayIntroduce = round.isUnderWay && hasPlace && tutorial?.step !== "build";
  const { card, cell } = useCard(shared, runner.frame, mayIntroduce);
  const ringed = controller.inspected.value?.id;

  return (
    <>
      <Pointers {...{ ...shared, layout, geometry, pointers }} suggested={tutorial?.cell ?? cell}>
        {ringed !== undefined && <EnemyRing frame={runner.frame} id={ringed} geometry={geometry} />}
      </Pointers>
      <FieldCaptions layout={layout}>
        <Advice
          {...{ setup, hud, selections, refusal, tutorial }}
          card={cardPlace === "map" && card}
          newAbility={newAbilities.find(Boolean)}
        />
      </FieldCaptions>
      {cardPlace === "status" && card && (
        <Place at={layout.status} look="captions">
          <p class="status-card" role="status">
            {card}
          </p>
        </Place>
      )}
      {bars.map(({ seat, player, at, turns, scale, shape }, index) => {
        const [keySet] = devices[player]?.keySets ?? [];
        return (
          <Place key={player} {...{ at, turns, scale }} look={`player-${seat}`}>
            <Bar
              {...{ ...shared, player, shape, speed }}
              card={cardPlace === "shelf" && card}
              newAbility={newAbilities[index]}
            >
              {!layout.touch && keySet !== undefined && (
                <CursorKeys set={keySet} hasAbilities={abilitiesIn(setup.tuning).length > 0} />
              )}
            </Bar>
          </Place>
        );
      })}
      {isShared && <Popovers {...{ ...shared, layout, geometry, pointers }} />}
    </>
  );
}

/** A card on a bar's shelf, or else over the level's name, hides none of the map. */
function cardPlaceIn(
  { status, seats }: Layout,
  bars: { shape: BarShape }[],
  isShelfTaken: boolean,
) {
  if (bars.some(({ shape }) => shape.hasShelf)) return isShelfTaken ? "map" : "shelf";
  return status.width >= CARD_WIDTH && !isFaceToFace(seats) ? "status" : "map";
}

/** The bars of the people at this device. */
function barsIn({ seats, hudScale = 1 }: Layout, localSeats: readonly number[]) {
  return localSeats.flatMap((seat, player) => {
    const { controlAreas, turns = 0 } = seats[seat] ?? {};
    const at = controlAreas?.both;
    if (!at) return [];
    const room = at.height / HEIGHT_WITH_KEYS[localSeats.length > 2 ? "many" : "few"];
    const scale = clamp(Math.floor(4 * room) / 4, 1, hudScale);
    const [width, height] = turns % 2 === 0 ? [at.width, at.height] : [at.height, at.width];
    const shape = barShapeOf({ width: width / scale, height: height / scale });
    return { seat, player, at, turns, scale, shape };
  });
}
