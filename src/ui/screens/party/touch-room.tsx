export function TouchRoom(_: { game: string; play: unknown }) {
  return null;
}
