/** The facts about a game that every layer needs before any of its code has loaded. */
export interface GameInfo {
  ticksPerSecond: number;
  /** Level N is the Tiled file assets/maps/<game>/NN.tmx. */
  levels: number;
  /** The actions that have a button of their own, beside the stick. */
  buttons: readonly string[];
  /** Whether the game is seen from above, so that two players may sit opposite each other. */
  faceToFace: boolean;
  /** Whether the autopilot can take the second seat. */
  computerPartner: boolean;
  /** Whether the rules understand the "auto-fire" action. */
  autoFire: boolean;
  medals: readonly string[];
  /** The game's own settings. */
  options: Readonly<Record<string, { choices: readonly string[]; initial: string }>>;
}
