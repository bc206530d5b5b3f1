/**
 * Three or four people at a large screen, in bands along its edges. Seats 1 and 2 take the lower
 * corners and seats 3 and 4 the upper ones, so each team has a side.
 */

import { BAR, cornerWidth, type Layout, type LayoutInput, type SeatLayout } from "./layout.ts";
import { BOTTOM, cut, divide, LEFT, type Rectangle, RIGHT, TOP } from "./rectangle.ts";
import { controlsIn, controlsStacked, DEEP_PANEL, panelDepth } from "./seats.ts";
import { fieldIn, largestField, MARGIN, splitBar } from "./shared-places.ts";

/** The depth of a band below its panels: the least, and what a field that could grow leaves. */
const CONTROLS_DEPTH = { console: 76, least: 108, roomy: 150 };
/** The least length of a seat that has its stick and buttons side by side. */
const SHORTEST_SEAT = 240;
/** Between neighbours, so that a stray thumb does not land on the other's controls. */
const GAP = { row: 24, corners: 80 };
/** How much more field it takes to move people away from the near edge. */
const WORTHWHILE = 1.2;

export function planParty(screen: Rectangle, input: LayoutInput): Layout {
  const { width, players, faceToFace, touch } = input;
  const fitsOneRow = !(faceToFace && touch) && width / players >= SHORTEST_SEAT + GAP.row;
  const corners = [inColumns(screen, input), inRows(screen, input)];
  const best = largestField(corners, 1);
  if (!fitsOneRow) return best;
  const row = inOneRow(screen, input);
  // In a field that scrolls sideways, width shows more of the way ahead.
  return row.field.width > best.field.width ? row : largestField([row, best], WORTHWHILE);
}

/** `spare` gives the depth that a field of some aspect leaves to each band. */
function bandDepth(input: LayoutInput, spare: (aspect: number) => number, grown = input.aspect) {
  const { roomy } = CONTROLS_DEPTH;
  const least = CONTROLS_DEPTH[input.hasConsole ? "console" : "least"];
  const panel = panelDepth(input);
  return Math.max(spare(grown), Math.min(spare(input.aspect), panel + roomy), panel + least);
}

function rowDepth(input: LayoutInput, rows: number): number {
  const { width, height, tallestAspect } = input;
  const spare = (aspect: number) => (height - BAR - width / aspect) / rows - MARGIN;
  return bandDepth(input, spare, tallestAspect);
}

/** Seats at the given places, each turned towards its edge if people sit round the table. */
function seatsAt(places: [Rectangle, side: number][], input: LayoutInput): SeatLayout[] {
  return places.slice(0, input.players).map(([place, side], player) => {
    const hasControls = player < input.people;
    const turns = hasControls && input.faceToFace && input.touch ? (side + 2) % 4 : 0;
    const isColumn = turns % 2 === 0 && place.width < place.height;
    const [panel, rest] = cut(place, TOP + turns, isColumn ? DEEP_PANEL : panelDepth(input));
    if (!hasControls) return { panel, turns };
    const isNarrow = isColumn && place.width < SHORTEST_SEAT;
    const controlAreas = isNarrow ? controlsStacked(rest, input) : controlsIn(rest, turns, input);
    return { panel, controlAreas, turns };
  });
}

/** Everyone along the near edge. */
function inOneRow(screen: Rectangle, input: LayoutInput): Layout {
  const [bar, belowBar] = cut(screen, TOP, BAR);
  const [band, room] = cut(belowBar, BOTTOM, rowDepth(input, 1));
  const places = divide(band, LEFT, input.players, GAP.row);
  const seats = seatsAt(
    places.map((place) => [place, BOTTOM]),
    input,
  );
  return { field: fieldIn(room, input), ...splitBar(bar, input), seats };
}

/** Two above the field and two below it. The bar lies between the field and a row of panels. */
function inRows(screen: Rectangle, input: LayoutInput): Layout {
  const depth = rowDepth(input, 2);
  const [near, others] = cut(screen, BOTTOM, depth);
  const [far, middle] = cut(others, TOP, depth);
  const [bar, room] = cut(middle, BOTTOM, BAR);
  const pairIn = (band: Rectangle, side: number) =>
    divide(band, LEFT, 2, GAP.corners).map((place): [Rectangle, number] => [place, side]);
  const seats = seatsAt([...pairIn(near, BOTTOM), ...pairIn(far, TOP)], input);
  return { field: fieldIn(room, input), ...splitBar(bar, input), seats };
}

/** Two on each side of the field. The status and Pause lie between neighbours, next to the field. */
function inColumns(screen: Rectangle, input: LayoutInput): Layout {
  const { width, height, widestAspect } = input;
  const depth = bandDepth(input, (aspect) => (width - height * aspect) / 2, widestAspect);
  const [left, others] = cut(screen, LEFT, depth);
  const [right, room] = cut(others, RIGHT, depth);
  const [upperLeft, lowerLeft] = divide(left, TOP, 2, GAP.corners) as [Rectangle, Rectangle];
  const [upperRight, lowerRight] = divide(right, TOP, 2, GAP.corners) as [Rectangle, Rectangle];
  const between = { top: (height - BAR) / 2, height: BAR };
  const places: [Rectangle, number][] = [
    [lowerLeft, LEFT],
    [lowerRight, RIGHT],
    [upperLeft, LEFT],
    [upperRight, RIGHT],
  ];
  return {
    field: fieldIn(room, input),
    status: { ...left, ...between },
    pause: { ...right, ...between, width: cornerWidth(input) },
    seats: seatsAt(places, input),
  };
}
