import type { AtlasIndex } from "../../main/render/atlas.ts";
import { memo } from "./memo.ts";

export interface SpriteProps<Name extends string> {
  name: Name;
  frame?: number;
}

/** Makes the component that shows one game's sprites in the page. `--zoom` sets their size. */
export function spritesOf<Name extends string>(atlas: {
  address: string;
  index: AtlasIndex<Name>;
}) {
  return memo(({ name, frame = 0 }: SpriteProps<Name>) => {
    const [, , width, height] = atlas.index[name][frame] ?? [];
    const length = (pixels = 0) => `calc(${pixels}px * var(--zoom, 2))`;
    return (
      <svg
        class="sprite"
        aria-hidden="true"
        viewBox={atlas.index[name][frame]?.join(" ")}
        style={{ width: length(width), height: length(height) }}
      >
        <image href={atlas.address} />
      </svg>
    );
  });
}
