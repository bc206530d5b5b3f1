/** What is drawn over the map for a selection: its cell, its reach, and the towers that it helps. */

import type { Observable } from "../../../../main/observable.ts";
import type { Frame } from "../../../../shared/snapshot.ts";
import { useDerived } from "../../../../ui/hooks/use-derived.ts";
import { Icon } from "../../../../ui/parts/icon.tsx";
import { SeatShape } from "../../../../ui/parts/seat-shape.tsx";
import type { Design } from "../../model/kinds.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { TowerHud } from "../../model/snapshot.ts";
import { choicesAt, towerAt } from "../choices.ts";
import { radiusOf, whyNotAt } from "../input/aiming.ts";
import { enemiesIn } from "../input/enemies.ts";
import type { Aim, PlayerSelection } from "../input/selection.ts";
import { rangeAt, weaponsWithin } from "../reach.ts";
import { Sprite, towerSprite } from "../sprite.ts";
import type { MapGeometry } from "./map-geometry.ts";

/** In cells. */
const ENEMY_RING = 1.15;

interface MarkProps {
  setup: TowerSetup;
  hud: TowerHud;
  geometry: MapGeometry;
}

export function SelectionMarks(props: MarkProps & { selection: PlayerSelection; seat: number }) {
  const { selection, seat, ...shared } = props;
  const { setup, hud, geometry } = shared;
  const { cursor, barButton, chooser, aim } = selection;
  if (aim) return <AimMarks {...shared} aim={aim} />;
  const cell = chooser?.cell ?? (barButton ? null : cursor);
  if (cell === null) return null;
  const choice = choicesAt(setup, hud, cell)[chooser?.picked ?? -1];
  return (
    <>
      <Reach {...shared} cell={cell} design={choice?.design} />
      <span class="cell" style={geometry.square(cell)}>
        {choice?.does === "build" && choice.design && <Sprite name={towerSprite(choice.design)} />}
        {setup.players > 1 && <SeatShape seat={seat} />}
      </span>
    </>
  );
}

/** The range of `design` on a cell, or else of the tower that stands there. */
export function Reach(props: MarkProps & { cell: number; design?: Design }) {
  const { setup, hud, geometry, cell, design = towerAt(hud, cell) } = props;
  if (!design) return null;
  const radius = rangeAt(setup, hud, cell, design);
  return (
    <>
      <span class="range" style={geometry.square(cell, 2 * radius)} />
      {design.kind === "beacon" && <Helped {...props} radius={radius} />}
    </>
  );
}

function Helped({ setup, hud, geometry, ...area }: MarkProps & { cell: number; radius: number }) {
  return weaponsWithin(setup, hud, area.cell, area.radius).map(({ cell }) => (
    <span key={cell} class="helped" style={geometry.square(cell)} />
  ));
}

function AimMarks({ aim: { ability, cell, isByCursor }, ...shared }: MarkProps & { aim: Aim }) {
  const { setup, hud, geometry } = shared;
  const radius = radiusOf(setup, ability);
  const fits = (cell: number) => !whyNotAt(setup, hud, ability, cell);
  const cells = [...Array(setup.map.width * setup.map.height).keys()];
  return (
    <>
      {ability === "barricade" &&
        cells
          .filter(fits)
          .map((road) => <span key={road} class="open-road" style={geometry.square(road)} />)}
      {ability === "rally" && <Helped {...shared} {...{ cell, radius }} />}
      <span
        class={fits(cell) ? "range aimed" : "range aimed amiss"}
        style={geometry.square(cell, 2 * radius)}
      />
      <span class="aim-mark" style={geometry.square(cell)}>
        <Sprite name={`icon-${ability}`} />
      </span>
      {!isByCursor && (
        <span class="aim-hint" style={geometry.square(cell)}>
          <Icon name="hand" />
        </span>
      )}
    </>
  );
}

/** Follows the enemy whose card is shown, for as long as it lives. */
export function EnemyRing(props: { frame: Observable<Frame>; id: number; geometry: MapGeometry }) {
  const { frame, id, geometry } = props;
  const enemy = useDerived(frame, ({ entities }) =>
    enemiesIn(entities).find((one) => one.id === id),
  );
  return enemy ? <span class="inspected" style={geometry.square(enemy, ENEMY_RING)} /> : null;
}
