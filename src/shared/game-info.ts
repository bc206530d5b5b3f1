import type { ControlScheme } from "./control-scheme.ts";
import { type BaseSetup, type Difficulty, MAX_PLAYERS } from "./round.ts";

export type Levels =
  | {
      kind: "numbered";
      count: number;
      /** Whether generated levels follow those for as long as the player keeps winning. */
      isUnending?: boolean;
      /** Whether a level can be chosen only once the one before it has been won. */
      isLocked?: boolean;
      /** Each level stands alone, and can be chosen only once it has been won in the usual mode. */
      needsWin?: boolean;
      /** The mode has levels of its own, in assets/games/<id>/maps/<filePrefix>NN.tmx. */
      filePrefix?: string;
    }
  | { kind: "single" }
  /** A new one every day. */
  | { kind: "daily" }
  /** Set up on one of the game's own pages, so the menu does not offer the mode. */
  | { kind: "custom" };

export const ONE_TO_FOUR = { min: 1, max: MAX_PLAYERS } as const;
export const TWO_TO_FOUR = { min: 2, max: MAX_PLAYERS } as const;
export const BOTS_ONLY = { min: 0, max: 0 } as const;

export interface Mode {
  /** How many seats it takes. The computer can play any of them. */
  players: { min: number; max: number };
  levels: Levels;
  difficulties: readonly Difficulty[];
  /** Which rounds can set a best. "every-round" is for a mode that cannot be won. */
  records: "wins" | "every-round" | "none";
  medals: readonly string[];
  /**
   * Several players compete in it, each alone or in two teams. Their round has a winner and no
   * record, and its difficulty is the computer's strength.
   */
  contest?: "each" | "teams";
  /** An address that names neither a level nor a mode starts it. */
  isDefault?: boolean;
}

/** The facts about a game that every layer needs before any of its code has loaded. */
export interface GameInfo<Setup extends BaseSetup = BaseSetup> {
  /** Its place on the home screen. */
  order: number;
  ticksPerSecond: number;
  /** How many times faster than that a round is shown, where its setup says. */
  pace?(setup: Setup): number;

  /** A setup that names no mode is in the usual one, which has numbered levels. */
  modes: { usual: Mode & { levels: { kind: "numbered" } } } & Readonly<Record<string, Mode>>;
  /** Levels up to this one are assets/games/<id>/maps/NN.tmx. The rules compose all others. */
  levelFiles: number;

  /** The game's own pages, at `#/<game>/<page>`. */
  pages?: readonly string[];
  /** The game's own parameters in the address of a round. */
  parameters?: readonly string[];
  /** Maps each kind of user file that its editors make to the kind of its conflict copies. */
  userFileKinds?: Readonly<Record<string, string>>;

  controls(setup: Setup): ControlScheme;
  /** Whether the game is seen from above, so that players may sit opposite each other. */
  faceToFace: boolean;
  /** Whether the rules understand the "auto-fire" action. */
  autoFire: boolean;

  /**
   * Whether its options hold upgrades that the player changes between rounds. A level that starts
   * from its beginning is then always prepared afresh. Its setups must hold the request's `carry`
   * and any `checkpoint` under those names.
   */
  hasUpgrades?: boolean;
  /**
   * Whether a round from a checkpoint sets no best and earns no medal, though winning it opens the
   * next level. A lost round then offers a retry from the start as well.
   */
  unrankedCheckpoints?: boolean;

  /** The game's own settings. */
  options: Readonly<Record<string, { choices: readonly string[]; initial: string }>>;
  /** What the autopilot plays behind the menu, if not every level in turn. */
  demo?: {
    /** Show only the first levels, to avoid spoilers. */
    levels?: number;
    /** In place of the levels. */
    mode?: string;
    /** How many computers play, if not two. */
    players?: number;
  };
}
