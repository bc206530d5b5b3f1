/** What is drawn over the map: the grid, the mirror's lines, the cursor and the problems. */

import type { Point } from "../../../../../shared/geometry.ts";
import { useObservable } from "../../../../../ui/hooks/use-observable.ts";
import { pathOf } from "../../../../../ui/parts/icon.tsx";
import { scrollbarRange } from "../../../editor/camera.ts";
import type { Editor } from "../../../editor/editor.ts";
import { paintsQuarters } from "../../../model/editing/brushes.ts";
import type { Diagnostic } from "../../../model/editing/diagnostics.ts";
import { cellOf, isInside, reflections } from "../../../model/editing/subcells.ts";
import { mapMakerText } from "../../../text/index.ts";

/** CSS pixels. Closer lines would hide the map, and a smaller mark would be missed. */
const FINEST_GRID = 10;
const SMALLEST_MARK = 16;
/** From the screen's edge to the bars that show which part of the map is in view. */
const BAR_INSET = 4;

interface GuideProps {
  editor: Editor;
  diagnostics: readonly Diagnostic[];
  /** Where the map's top left corner is on the screen. */
  origin: Point;
  zoom: number;
}

export function Guides({ editor, diagnostics, origin, zoom }: GuideProps) {
  const draft = editor.draft.value;
  const { brush, mirror, pans } = editor.tools.value;
  const cursor = useObservable(editor.cursor);
  const { screen } = editor.view;
  const [left, top] = [Math.max(origin.x, 0), Math.max(origin.y, 0)];
  const right = Math.min(origin.x + draft.width * zoom, screen.width);
  const bottom = Math.min(origin.y + draft.height * zoom, screen.height);
  const upright = (column: number) => `M${origin.x + column * zoom} ${top}V${bottom}`;
  const level = (row: number) => `M${left} ${origin.y + row * zoom}H${right}`;
  const square = ([column, row]: readonly [number, number], side: number) =>
    `M${origin.x + column * side} ${origin.y + row * side}h${side}v${side}h${-side}z`;

  function grid(spacing: number): string {
    const lines = (from: number, to: number, draw: (at: number) => string) => {
      const [first, last] = [Math.floor(from / zoom / spacing) + 1, Math.ceil(to / zoom / spacing)];
      return Array.from({ length: last - first }, (_, line) => draw((first + line) * spacing));
    };
    if (zoom * spacing < FINEST_GRID) return "";
    const columns = lines(left - origin.x, right - origin.x, upright);
    return [...columns, ...lines(top - origin.y, bottom - origin.y, level)].join("");
  }

  const across = scrollbarRange(origin.x, draft.width * zoom, screen.width);
  const down = scrollbarRange(origin.y, draft.height * zoom, screen.height);
  const bars = [
    across && `M${across[0]} ${screen.height - BAR_INSET}H${across[1]}`,
    down && `M${screen.width - BAR_INSET} ${down[0]}V${down[1]}`,
  ];

  const isFine = paintsQuarters(brush);
  const isShown = cursor && !pans && isInside(draft, cursor);
  const subcells = isShown ? reflections(draft, brush === "eagle" ? "off" : mirror, cursor) : [];
  const mark = Math.max(zoom, SMALLEST_MARK);
  return (
    <>
      <svg aria-hidden="true">
        {isFine && <path class="quarters" d={grid(0.5)} />}
        <path class="grid" d={grid(1)} />
        {/across|both/.test(mirror) && <path class="axis" d={upright(draft.width / 2)} />}
        {/down|both/.test(mirror) && <path class="axis" d={level(draft.height / 2)} />}
        {diagnostics.flatMap(({ cells, stopsPlay }) =>
          cells.map(([column, row]) => (
            <g
              key={`${stopsPlay} ${column} ${row}`}
              class={stopsPlay ? "fault" : "doubt"}
              transform={`translate(${origin.x + (column + 0.5) * zoom} ${origin.y + (row + 0.5) * zoom})`}
            >
              <rect x={-mark / 2} y={-mark / 2} width={mark} height={mark} />
              <path
                d={pathOf("warning")}
                transform={`translate(${mark / 2 - 13} ${mark / 2 - 13})`}
              />
            </g>
          )),
        )}
        <path
          class="cursor"
          d={subcells
            .map((subcell) => (isFine ? square(subcell, zoom / 2) : square(cellOf(subcell), zoom)))
            .join("")}
        />
        <path class="bars" d={bars.join("")} />
      </svg>
      <small class="whereabouts" aria-live="polite">
        {isShown &&
          mapMakerText.editor.cursor({ column: cellOf(cursor)[0], row: cellOf(cursor)[1] })}
      </small>
    </>
  );
}
