import type { ControlScheme } from "./control-scheme.ts";
import type { BaseSetup, LevelChoice } from "./round.ts";

export interface SingleMode {
  /** Its level is a new one every day. */
  isDaily?: boolean;
  /** It has neither difficulties nor medals. */
  isUngraded?: boolean;
  /** Several players compete in it, so that the round has a winner and no record. */
  isRace?: boolean;
}

/** The facts about a game that every layer needs before any of its code has loaded. */
export interface GameInfo<Setup extends BaseSetup = BaseSetup> {
  ticksPerSecond: number;
  /** How many times faster than that a round is shown, where its setup says. */
  pace?(setup: Setup): number;

  /** Level N is the Tiled file assets/maps/<game>/NN.tmx, unless the rules compose it. */
  levels: number;
  /** Whether composed levels follow those for as long as the player keeps winning. */
  isUnending?: boolean;
  /** Whether the rules compose this level, so that it has no file. */
  isComposed?(choice: LevelChoice): boolean;
  /** Whether a level can be chosen only once the one before it has been won. */
  locksLevels?: boolean;
  /** Whether its levels are for one player at one difficulty, so that its menu offers neither. */
  isSoloOnNormal?: boolean;

  /** Besides the usual one, which has no name. */
  modes?: readonly string[];
  /** Those of the modes that are one level rather than a campaign. */
  singleModes?: Readonly<Record<string, SingleMode>>;
  /** Modes that the game's own pages start. They have no numbered levels, and keep no records. */
  freeModes?: readonly string[];

  /** What an address starts that names neither a level nor a mode. By default, level 1. */
  modeWithoutLevel?: string;
  /** The game's own pages, at `#/<game>/<page>`. */
  pages?: readonly string[];
  /** The game's own parameters in the address of a round. */
  parameters?: readonly string[];

  controls(setup: Setup): ControlScheme;
  /** Whether the game is seen from above, so that two players may sit opposite each other. */
  faceToFace: boolean;
  /** Whether the autopilot can take the second seat. */
  computerPartner: boolean;
  /** Whether the rules understand the "auto-fire" action. */
  autoFire: boolean;

  medals: readonly string[];
  /** The game's own settings. */
  options: Readonly<Record<string, { choices: readonly string[]; initial: string }>>;
  /** What the autopilot plays behind the menu, if not every level in turn. */
  demo?: {
    /** Only so many, where later ones would give secrets away. */
    levels?: number;
    /** In place of the levels, with two computers. */
    mode?: string;
  };
}
