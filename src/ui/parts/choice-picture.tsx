/** Pictures of what can be chosen, for players who cannot read. A name always goes with one. */

import "./choice-picture.css";
import type { Seating } from "../../shared/formats/settings.ts";
import type { Difficulty } from "../../shared/round.ts";

const PICTURES = import.meta.glob<string>("/generated/pictures/choice-*.webp", {
  eager: true,
  import: "default",
});

function picture(name: string) {
  const address = PICTURES[`/generated/pictures/choice-${name}.webp`];
  return address ? <img class="choice-picture" src={address} alt="" /> : null;
}

export const difficultyPicture = (difficulty: Difficulty) => picture(`difficulty-${difficulty}`);

export const seatingPicture = (seating: Seating) => picture(`seating-${seating}`);

/** Also of a page of the game's own, if it has drawn one. */
export const modePicture = (game: string, mode = "usual") => picture(`${game}-${mode}`);
