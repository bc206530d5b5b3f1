import { lookOfBot } from "../model/looks.ts";

const PORTRAITS = import.meta.glob<string>("/generated/pictures/arena-bot-*.webp", {
  eager: true,
  import: "default",
});

export function portraitAddress(look: string): string | undefined {
  return PORTRAITS[`/generated/pictures/arena-bot-${look}.webp`];
}

/** Falls back to a generic portrait for a bot with no look. */
export function portraitOfBot(id = ""): string | undefined {
  return portraitAddress(lookOfBot(id) ?? "own");
}
