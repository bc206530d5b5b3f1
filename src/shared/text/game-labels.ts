/** The figure is given both as a count, and as a time in case it is of seconds. */
type FigureLabel = (values: { count: number; time: string }) => string;

/** A catalogue's `labels`: what the shared screens need from every game. They are in the first download. */
export interface GameLabels {
  title: string;
  /** One line for its card. */
  pitch: string;
  /** By mode. `restart` replaces the usual word on the button that starts a round again. */
  modes: Readonly<Record<string, { name: string; restart?: string }>>;
  /** The game's own bots, by the English names that setups hold. */
  bots?: Readonly<Record<string, string>>;
  /** Where the game has its own word for a level. */
  levels?: { one(values: { level: number }): string; all: string; next: string };
  /** Where it has checkpoints: a round that starts from one, and the button that goes back to it. */
  checkpoint?: { at: FigureLabel; restart: string };
  /** By the name of each figure that its records keep, in the order in which they are shown. */
  stats?: Readonly<Record<string, FigureLabel>>;
}

/** Translates the stored name of one of a game's own bots, which may be numbered. */
export function builtInName({ bots = {} }: GameLabels, stored: string): string {
  const name = stored.replace(/ \d+$/, "");
  return Object.hasOwn(bots, name) ? bots[name] + stored.slice(name.length) : stored;
}
