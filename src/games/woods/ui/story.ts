import type { Scene } from "../../../ui/game-kit.ts";
import { woodsText } from "../text/index.ts";

const PICTURES = import.meta.glob<string>("/generated/pictures/woods-story-*.webp", {
  eager: true,
  import: "default",
});

function scene(number: 1 | 2 | 3 | 4 | 5, before: number): Scene {
  const panels = ([`${number}a`, `${number}b`] as const).map((panel) => ({
    picture: PICTURES[`/generated/pictures/woods-story-${panel}.webp`] ?? "",
    words: woodsText.story[panel],
  }));
  return { before, title: woodsText.chapters[number] ?? woodsText.story.ending, panels };
}

export const story = () => [scene(1, 1), scene(2, 5), scene(3, 9), scene(4, 13), scene(5, 16)];
