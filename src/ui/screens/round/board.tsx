import "./board.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { GAMES } from "../../../games/registry.ts";
import { usesTouch } from "../../../main/input/device.ts";
import { proportionsOf } from "../../../main/render/painter.ts";
import type { Projector } from "../../../main/round/projector.ts";
import { settings } from "../../../main/storage/settings.ts";
import { roundText } from "../../../shared/text/catalogue.ts";
import type { GameKit } from "../../game-kit.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { useSize } from "../../hooks/use-size.ts";
import { FieldCaptions } from "../../layout/field-captions.tsx";
import type { Layout } from "../../layout/layout.ts";
import { Place } from "../../layout/place.tsx";
import { planLayout } from "../../layout/plan-layout.ts";
import { nameOf } from "../../parts/round-summary.ts";

interface BoardProps {
  projector: Projector;
  kit: GameKit;
  /** How many players have controls. */
  people: number;
  /** The button in the corner. */
  corner: ComponentChildren;
  onInterrupted(): void;
  children?(layout: Layout): ComponentChildren;
}

/** The field and the HUD, laid out to suit the screen: for playing and for watching. */
export function Board({ projector, kit, people, corner, onInterrupted, children }: BoardProps) {
  const board = useRef<HTMLDivElement>(null);
  const size = useSize(board);
  const { seating, leftHanded, stickKind } = useObservable(settings);
  const touch = useObservable(usesTouch);
  const scheme = GAMES[projector.game].controls(projector.terms.setup);
  const layout =
    size &&
    planLayout({
      ...size,
      ...proportionsOf(projector.size, size.width > size.height),
      hasManyButtons: scheme.buttons.length > 1,
      hasConsole: scheme.hasConsole,
      canShrinkStick: scheme.swipes && stickKind !== "pad",
      players: projector.terms.seats.length,
      people,
      touch,
      faceToFace: seating === "face-to-face" && GAMES[projector.game].faceToFace,
      leftHanded,
    });
  return (
    <div class="board" ref={board}>
      {layout && (
        <>
          <Place at={layout.field} look="field">
            <Field projector={projector} onInterrupted={onInterrupted} />
          </Place>
          <Hud projector={projector} kit={kit} layout={layout} />
          <Place at={layout.pause}>{corner}</Place>
          {children?.(layout)}
        </>
      )}
    </div>
  );
}

function Field({ projector, onInterrupted }: Pick<BoardProps, "projector" | "onInterrupted">) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => (host.current ? projector.mount(host.current, true, onInterrupted) : undefined),
    [projector],
  );
  return <div ref={host} role="img" aria-label={roundText.field} />;
}

function Hud({
  projector,
  kit,
  layout,
}: Pick<BoardProps, "projector" | "kit"> & { layout: Layout }) {
  const { setup, seats } = projector.terms;
  const [isOpening] = useState(projector.frame.value.tick === 0);
  const people = layout.seats.filter(({ hands }) => hands).length;
  return (
    <>
      {kit.slots?.Overlay && (
        <Place at={layout.field} look="captions">
          <kit.slots.Overlay projector={projector} />
        </Place>
      )}
      <FieldCaptions layout={layout}>
        <Live projector={projector}>
          {(hud) => <kit.Captions {...{ setup, hud, isOpening, projector, people }} />}
        </Live>
      </FieldCaptions>
      <Place at={layout.status}>
        <Live projector={projector}>{(hud) => <kit.Status setup={setup} hud={hud} />}</Live>
      </Place>
      {layout.seats.map(({ panel, turns }, player) => (
        <Place key={player} at={panel} turns={turns} look={`player-${player}`}>
          <Live projector={projector}>
            {(hud) => (
              <kit.Panel {...{ setup, hud, player }} name={nameOf(seats[player], player)} />
            )}
          </Live>
        </Place>
      ))}
    </>
  );
}

/** Follows the HUD's values, so that a change renders what shows them and not their places. */
function Live(props: { projector: Projector; children(hud: unknown): VNode }) {
  return props.children(useObservable(props.projector.hud));
}
