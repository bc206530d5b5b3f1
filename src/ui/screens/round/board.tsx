import "./board.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { modeOf } from "../../../games/modes.ts";
import { GAMES } from "../../../games/registry.ts";
import type { SessionRunner } from "../../../main/round/session-runner.ts";
import { teamOf } from "../../../shared/standings.ts";
import { roundText } from "../../../shared/text/catalogue.ts";
import type { CONTROLLER } from "../../controls/controller.ts";
import type { GameKit } from "../../game-kit.ts";
import { useSize } from "../../hooks/use-size.ts";
import { FieldCaptions } from "../../layout/field-captions.tsx";
import type { Layout } from "../../layout/layout.ts";
import { Place } from "../../layout/place.tsx";
import type { planLayout } from "../../layout/plan-layout.ts";
import { useLayout } from "../../layout/use-layout.ts";
import { distinctNameOf } from "../../parts/round-summary.ts";
import { SeatTag } from "../../parts/seat-tag.tsx";

export interface BoardProps {
  runner: SessionRunner;
  kit: GameKit;
  /** The seats that are steered from this device. */
  localSeats: readonly number[];
  /** The button in the corner. */
  corner: ComponentChildren;
  /** A second button, beside the one in the corner. */
  extraButton?: ComponentChildren;
  /** Drawn over a seat's panel, in a box of the panel's size. */
  panelSlot?(seat: number): ComponentChildren;
  /** Draws no field, and gives its room to the controls. */
  controller?: typeof CONTROLLER;
  /** In place of the usual layout. */
  plan?: typeof planLayout;
  onInterrupted(): void;
  /** Told whether the screen is too small for its touch players, whenever that changes. */
  onCrowded?(isCrowded: boolean): void;
  children?(layout: Layout): ComponentChildren;
}

/** The field and the HUD, laid out to suit the screen: for playing and for watching. */
export function Board(props: BoardProps) {
  const { runner, kit, localSeats, corner, extraButton, panelSlot, controller, onInterrupted } =
    props;
  const board = useRef<HTMLDivElement>(null);
  const size = useSize(board);
  const { layout, isCrowded } = useLayout(size, runner, localSeats, {
    plan: controller?.plan ?? props.plan,
    isController: Boolean(controller),
    hasExtraButton: Boolean(extraButton),
  });
  useLayoutEffect(() => props.onCrowded?.(isCrowded), [isCrowded]);
  useLayoutEffect(() => (controller ? runner.runUnseen() : undefined), [runner, controller]);
  return (
    <div class="board" ref={board}>
      {layout && (
        <>
          {controller ? (
            <controller.Case
              layout={layout}
              game={runner.game}
              logo={kit.pictures.logo}
              hasTouchpad={GAMES[runner.game].controls(runner.config.setup).swipes}
            />
          ) : (
            <Field {...{ runner, kit, layout, onInterrupted }} people={localSeats.length} />
          )}
          <Hud runner={runner} kit={kit} layout={layout} panelSlot={panelSlot} />
          <Place at={layout.pause} scale={layout.hudScale} look="corner">
            {extraButton}
            {corner}
          </Place>
          {props.children?.(layout)}
        </>
      )}
    </div>
  );
}

type PartProps = Pick<BoardProps, "runner" | "kit"> & { layout: Layout };

/** The playfield, and the words over it. */
function Field({
  runner,
  kit,
  layout,
  people,
  onInterrupted,
}: PartProps & Pick<BoardProps, "onInterrupted"> & { people: number }) {
  const { setup } = runner.config;
  const [isOpening] = useState(runner.frame.value.tick === 0);
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => (host.current ? runner.mount(host.current, true, onInterrupted) : undefined),
    [runner],
  );
  return (
    <>
      <Place at={layout.field} look="field">
        <div ref={host} role="img" aria-label={roundText.field} />
      </Place>
      {kit.slots?.Overlay && (
        <Place at={layout.field} look="captions">
          <kit.slots.Overlay runner={runner} />
        </Place>
      )}
      <FieldCaptions layout={layout}>
        <kit.Captions {...{ setup, isOpening, runner, people }} hud={runner.hud} />
      </FieldCaptions>
    </>
  );
}

function Hud({ runner, kit, layout, panelSlot }: PartProps & Pick<BoardProps, "panelSlot">) {
  const { setup, seats } = runner.config;
  const hasTeams = modeOf(runner.game, setup.mode).contest === "teams";
  const people = layout.seats.filter(({ controlAreas }) => controlAreas).length;
  return (
    <>
      <Place at={layout.status} scale={layout.hudScale}>
        <kit.Status {...{ setup, people }} hud={runner.hud} />
      </Place>
      {layout.seats.map(
        ({ panel, turns, controlAreas }, player) =>
          panel && (
            <Place
              key={player}
              at={panel}
              scale={layout.hudScale}
              turns={turns}
              look={`player-${player}`}
            >
              {seats.length > 1 && (
                <SeatTag seat={player} team={hasTeams ? teamOf(player) : undefined} />
              )}
              <kit.Panel
                {...{ setup, player }}
                hud={runner.hud}
                name={distinctNameOf(seats, player)}
                hasControls={Boolean(controlAreas)}
              />
              {panelSlot && <div class="panel-slot">{panelSlot(player)}</div>}
            </Place>
          ),
      )}
    </>
  );
}
