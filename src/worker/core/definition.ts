/** What a game must supply. Sessions, replays, saves and the command line need nothing else. */

import type * as v from "valibot";
import type { ActionList } from "../../shared/actions.ts";
import type { EventSink } from "../../shared/events.ts";
import type { Fields } from "../../shared/formats/format.ts";
import type {
  BaseSetup,
  Difficulty,
  LevelChoice,
  RestartPoints,
  RoundRequest,
  RoundResult,
  RoundStatus,
} from "../../shared/round.ts";
import type { Snapshot } from "../../shared/snapshot.ts";

/** Plays one seat. It sees what a player sees and answers with a player's actions. */
export interface Autopilot<Hud = unknown> {
  act(snapshot: Snapshot<Hud>): ActionList;
}

export interface AutopilotOptions {
  /** No person has a seat, so the autopilot need defer to nobody. */
  isUnattended?: boolean;
  /** The seats that the computer holds from the start of the round. */
  computers?: readonly number[];
  /** How well it plays in a contest. As a partner, it always does its best. */
  strength?: Difficulty;
  /** For its own random choices, so that a round of computers can be played again. */
  seed?: number;
}

/** Method syntax makes parameters bivariant, so every game's factory fits one type. */
export type AutopilotFactory<Setup = BaseSetup, Hud = unknown> = {
  make(setup: Setup, player: number, options?: AutopilotOptions): Autopilot<Hud>;
}["make"];

export interface GameDefinition<
  Level = unknown,
  Setup extends BaseSetup = BaseSetup,
  State = unknown,
  Hud = unknown,
> {
  /** Rises when a change of logic would alter a released replay. */
  readonly rulesVersion: number;
  readonly ticksPerSecond: number;
  readonly setupSchema: v.GenericSchema<unknown, Setup>;

  /**
   * Runs on every setup before validation. Fills in the fields that an old setup lacks, with values
   * that keep its behaviour. It must not change a current setup.
   */
  upgradeSetup?(setup: BaseSetup & Fields): Fields;

  /** For levels that are not Tiled files, which the build reads. */
  composeLevel?(choice: LevelChoice): Level;
  /** Adds the tuning, so that the setup alone decides the round. */
  prepare(request: RoundRequest<Level>): Setup;

  /** The state is plain data, its random generator included. */
  create(setup: Setup, seed: number): State;
  /** The state's fields, besides `setup`, that no step changes. A rollback does not copy them. */
  readonly constants?: readonly string[];
  step(state: State, actions: readonly ActionList[], events: EventSink): void;
  snapshot(state: State): Snapshot<Hud>;
  /** Null until the round is over. */
  result(state: State): RoundResult | null;
  status(state: State): RoundStatus;
  /** In a game that has checkpoints. Otherwise a restart takes the same setup. */
  restartPoints?(state: State): RestartPoints;
  /**
   * The numbers that checkpoints digest: positions, scores, lives. Released replays depend on
   * them, so they stay the same however the state and the snapshot are rearranged.
   */
  visible(state: State): number[];

  /** Loaded separately, so that a round without a computer player does not download it. */
  loadAutopilot(): Promise<AutopilotFactory<Setup, Hud>>;

  /** The rules of a mode that has its own, which no other mode then downloads. */
  loadMode?(mode?: string): Promise<GameDefinition | undefined>;
}
