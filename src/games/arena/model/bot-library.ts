/** From harmless to hard. */
export const OPPONENTS = ["dice", "sentry", "hunter", "magpie", "dodger", "ace"] as const;
type OpponentId = (typeof OPPONENTS)[number];

/** Lessons also have a target that does nothing. */
export type RivalId = OpponentId | "dummy";

const SOURCES = import.meta.glob<string>("/assets/games/arena/bots/*/*.js", {
  eager: true,
  query: "?raw",
  import: "default",
});

function sourceAt(path: string): string {
  const source = SOURCES[`/assets/games/arena/bots/${path}.js`];
  if (source === undefined) throw new Error(`There is no built-in bot at ${path}`);
  return source;
}

export function rivalSource(rival: RivalId): string {
  return sourceAt(`opponents/${rival}`);
}

export function lessonSource(lesson: number, kind: "start" | "solution"): string {
  return sourceAt(`lessons/${lesson}-${kind}`);
}
