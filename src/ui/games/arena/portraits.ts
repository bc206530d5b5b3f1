const PORTRAITS = import.meta.glob<string>("/generated/pictures/arena-bot-*.webp", {
  eager: true,
  import: "default",
});

/** The address of a look's portrait. "own" stands for a bot that is yet to be written. */
export function portraitAddress(look: string): string | undefined {
  return PORTRAITS[`/generated/pictures/arena-bot-${look}.webp`];
}
