/** What a game adds to the shared screens. */

import type { VNode } from "preact";
import type { Seat } from "../../shared/formats/replay.ts";
import type { GameId } from "../../shared/games/registry.ts";
import type { BaseSetup } from "../../shared/round.ts";

export interface HudProps<Setup = BaseSetup, Hud = unknown> {
  setup: Setup;
  hud: Hud;
}

export interface OptionText {
  name: string;
  note: string;
  choices: Readonly<Record<string, string>>;
}

export interface GameKit<
  Level = unknown,
  Setup extends BaseSetup = BaseSetup,
  Hud = unknown,
  Details = unknown,
> {
  /** Addresses of pictures. */
  pictures: Record<"logo" | "won" | "lost", string>;
  medals: Readonly<Record<string, { name: string; note: string; picture: string }>>;
  options: Readonly<Record<string, OptionText>>;
  levelName(level: Level): string;

  /** The part of the HUD that both players share. */
  Status(props: HudProps<Setup, Hud>): VNode;
  /** One player's part of the HUD. */
  Panel(props: HudProps<Setup, Hud> & { player: number; name: string }): VNode;
  /** Brief words over the field. `isOpening` is false for a round that was resumed. */
  Captions(props: HudProps<Setup, Hud> & { isOpening: boolean }): VNode;
  Result(props: { details: Details; seats: readonly Seat[] }): VNode;
  Rules(): VNode;
}

/** The game that a screen is about. */
export interface GameScope {
  game: GameId;
  kit: GameKit;
}
