/** A playable map with a little of everything, to start from in Tiled. */

import { defaultDraft, type MapDraft } from "./draft.ts";

export function starterDraft(name: string): MapDraft {
  const bare = defaultDraft(name);
  return {
    ...bare,
    ground: bare.ground.toSpliced(3, 2, ".....===.....", ".....===.....").with(6, "..~~.....~~.."),
    walls: [
      ".............",
      ".............",
      ".ff.......ff.",
      ".f.........f.",
      ".............",
      ".............",
      ".....@@@.....",
      ".............",
      "...cc...cc...",
      ".f.........f.",
      ".ff.......ff.",
      ".....8c4.....",
      ".....a.5.....",
    ],
    trees: bare.trees.toSpliced(5, 2, "%%.........%%", "%%.........%%"),
  };
}
