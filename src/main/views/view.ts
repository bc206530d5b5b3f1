/** What a game supplies to be seen and heard. A view draws snapshots, and decides nothing. */

import type { ActionList } from "../../shared/actions.ts";
import type { RoundConfig } from "../../shared/formats/replay.ts";
import type { BaseSetup } from "../../shared/round.ts";
import type { Frame } from "../../shared/snapshot.ts";
import type { Bank } from "../audio/bank.ts";
import type { Painter, SceneSize } from "../render/painter.ts";
import type { BotSession, FrameSource } from "../round/frame-source.ts";

export interface View<Hud = unknown> {
  readonly size: SceneSize;
  /** Takes the next snapshot, and turns its events into effects. */
  accept(frame: Frame<Hud>): void;
  /** Drops all effects, because the next frame does not follow from the last. */
  forget(): void;
  /** `blend` runs from 0 at the previous snapshot to 1 at the latest. `time` is game seconds. */
  draw(painter: Painter, blend: number, time: number): void;
}

export interface Bots {
  /** Takes the latest snapshot's entities, and returns each bot's actions for the next tick. */
  play(entities: Int32Array): Promise<ActionList[]>;
  /** A pending `play` is never settled. */
  close(): void;
}

export interface ViewKit<Level = unknown, Setup extends BaseSetup = BaseSetup> {
  readonly sounds: Bank;
  /** Milliseconds of vibration, by one-shot. */
  readonly vibrations: Readonly<Record<string, number>>;
  /** One-shots that answer one player's input, and that other devices leave out. */
  readonly personal?: readonly string[];
  /** Seconds to hold back the result, where the rules end a round in the middle of its action. */
  resultDelay?(setup: Setup): number;
  /** For a game with bots: wraps a live round's frame source to add their actions. */
  connectBots?(session: BotSession): Promise<FrameSource>;
  /** For a game with bots: the bots alone. They may start at any tick, with no memory of the past. */
  startBots?(config: RoundConfig, sources: readonly string[]): Promise<Bots>;
  /** `followed` holds the seats that the screen is for. A demo has none. */
  createView(setup: Setup, followed: readonly number[]): Promise<View>;
  /** The level as it starts, for choosing one. */
  drawPreview(level: Level): Promise<HTMLCanvasElement>;
}
