/**
 * Where everything goes during a round. The screen is cut into pieces that cannot overlap, so no
 * control ever covers the field. Sizes are CSS pixels, inside the safe area.
 */

import {
  BAR,
  cornerWidth,
  isTablet,
  type Layout,
  type LayoutInput,
  touchPlayersThatFit,
} from "./layout.ts";
import { planParty } from "./plan-party.ts";
import { BOTTOM, cut, cutShare, divide, LEFT, type Rectangle, RIGHT, TOP } from "./rectangle.ts";
import {
  controlsAlong,
  controlsApart,
  controlsIn,
  controlsStacked,
  cutPanels,
  DEEP_PANEL,
  panelDepth,
  seatIn,
  seatsWith,
  sharePanels,
} from "./seats.ts";
import { fieldIn, largestField, MARGIN, splitBar, WIDE_BAR } from "./shared-places.ts";

/** Width over height. A narrower field leaves a tablet room for a player on either side of it. */
const TALL_FIELD = 0.8;
/** The least room for a stick beside the field, and for one below it. */
const NARROWEST_COLUMN = 124;
const LOWEST_BAND = { sticks: 150, shrunk: 84, console: 96, keys: 96 };
/** A field that can grow taller leaves this much for the controls. */
const ROOMY_BAND = 200;
/** `share` is of the width, so that a tablet's column is no more cramped than a phone's. */
const CONSOLE_COLUMN = { narrowest: 160, widest: 320, share: 0.2 };
/** Of the width, for each column beside a field that could grow into it. */
const COLUMN_SHARE = 0.17;
/** Of the shorter side. Two players on a tablet get larger controls in exchange. */
const FIELD_SHARE = { phone: 0.86, pair: 0.78 };
/** How much more field it takes to give up a symmetrical layout. */
const WORTHWHILE = 1.08;

export function planLayout(input: LayoutInput): Layout {
  const { width, height, people, touch, faceToFace } = input;
  const screen = { left: 0, top: 0, width, height };
  if (people > touchPlayersThatFit(input)) return planLayout({ ...input, people: 0 });
  if (people > 2) return planParty(screen, input);
  const isUpright = height >= width;
  const isPair = people === 2 && touch;
  if (isPair && faceToFace && (isUpright || isTablet(input))) {
    return opposite(screen, isUpright ? BOTTOM : LEFT, input);
  }
  if (isUpright) return upright(screen, input);
  if (input.players === 0) return watched(screen, input);
  if (people === 0) return spectating(screen, input);
  if (input.hasConsole && people === 1) return besideConsole(screen, input);
  if (!isTablet(input)) return sideways(screen, input);
  const { aspect, widestAspect = aspect, hasConsole } = input;
  const leavesColumns = !hasConsole && aspect < TALL_FIELD;
  const flanked = (isPair && !leavesColumns ? alongside : sideways)(screen, input);
  if (aspect <= 1 || widestAspect === aspect) return flanked;
  const wide = panoramic(screen, input);
  return wide.field.width > flanked.field.width ? wide : flanked;
}

function columnPanelDepth(input: LayoutInput): number {
  return input.players > 2 && isTablet(input) ? DEEP_PANEL : BAR;
}

function lowestBand({ hasConsole, canShrinkStick }: LayoutInput): number {
  if (hasConsole) return LOWEST_BAND.console;
  return LOWEST_BAND[canShrinkStick ? "shrunk" : "sticks"];
}

/** HUD on top, the field at nearly full width, and controls below it. */
function upright(screen: Rectangle, input: LayoutInput): Layout {
  const { aspect, tallestAspect = aspect, players, people } = input;
  const [bar, belowBar] = cut(screen, TOP, BAR);
  const isPair = people === 2;
  const [panels, rest] = cutPanels(belowBar, players - (isPair ? 2 : 0), panelDepth(input));
  const shared = rest.height - (isPair ? panelDepth(input) : 0);
  const fieldDepth = Math.max(
    Math.min(screen.width / aspect, shared - lowestBand(input)),
    Math.min(screen.width / tallestAspect, shared - ROOMY_BAND),
  );
  const [room, band] = cut(rest, TOP, people === 0 ? rest.height : fieldDepth);

  const seats = isPair
    ? [...divide(band, LEFT, 2).map((half) => seatIn(half, 0, input)), ...seatsWith(panels)]
    : seatsWith(panels, people === 1 ? [controlsIn(band, 0, input)] : []);
  return { field: fieldIn(room, input), ...splitBar(bar, input), seats };
}

/** The columns on either side of the field, below the status on the left and Pause on the right. */
function flank(area: Rectangle, input: LayoutInput) {
  const { aspect, widestAspect = aspect } = input;
  const spare = (fieldAspect: number) => (area.width - area.height * fieldAspect) / 2;
  const comfortable = Math.min(area.width * COLUMN_SHARE, spare(aspect));
  const columnWidth = Math.max(spare(widestAspect), comfortable, NARROWEST_COLUMN);
  const [leftColumn, others] = cut(area, LEFT, columnWidth);
  const [rightColumn, room] = cut(others, RIGHT, columnWidth);
  const [status, left] = cut(leftColumn, TOP, BAR);
  const [corner, right] = cut(rightColumn, TOP, BAR);
  const field = fieldIn(room, input);
  return { field, status, pause: splitBar(corner, input).pause, columns: [left, right] as const };
}

/** The field at nearly full height. Alone, a hand on each side; as a pair, a side each. */
function sideways(screen: Rectangle, input: LayoutInput): Layout {
  const { players, people } = input;
  const { columns, ...shared } = flank(screen, input);
  const rows = players > 2 ? 2 : 1;
  const depth =
    players > 2 && people > 0 && !isTablet(input) ? panelDepth(input) : columnPanelDepth(input);
  const [leftPanels, left] = cut(columns[0], TOP, rows * depth);
  const [rightPanels, right] = cut(columns[1], TOP, rows * depth);
  const apart = controlsApart(left, right, input);
  const controlAreas =
    people === 2
      ? [controlsStacked(left, input), controlsStacked(right, input)]
      : people === 1
        ? [apart]
        : [];
  const panels = divide(leftPanels, TOP, rows).flatMap((panel) => [
    panel,
    { ...panel, left: rightPanels.left },
  ]);
  return { ...shared, seats: seatsWith(panels.slice(0, players), controlAreas) };
}

/** A field that scrolls sideways takes a large screen's width, between the HUD and the controls. */
function panoramic(screen: Rectangle, input: LayoutInput): Layout {
  const { players, people, touch } = input;
  const [bar, belowBar] = cut(screen, TOP, BAR);
  const bandDepth = people === 0 ? 0 : LOWEST_BAND[touch ? "sticks" : "keys"];
  const [band, room] = cut(belowBar, BOTTOM, bandDepth);
  const field = fieldIn(room, input);
  const [pause, hud] = cut(
    { ...bar, left: field.left, width: field.width },
    RIGHT,
    cornerWidth(input),
  );
  const [status, panels] = cutShare(hud, LEFT, 1 / (players + 1));
  const corner = (side: number) => cutShare(band, side, 1 / 3)[0];
  const controlAreas =
    people === 2
      ? [0, 1].map((player) => controlsAlong(band, player, input))
      : [controlsApart(corner(LEFT), corner(RIGHT), input)].slice(0, people);
  return { field, status, pause, seats: seatsWith(divide(panels, LEFT, players), controlAreas) };
}

/** One column holds everything, which leaves the map the rest. */
function besideConsole(screen: Rectangle, input: LayoutInput): Layout {
  const { narrowest, widest, share } = CONSOLE_COLUMN;
  const spare = screen.width - screen.height * input.aspect;
  const least = Math.max(narrowest + cornerWidth(input) - BAR, Math.floor(screen.width * share));
  const width = Math.min(Math.max(spare, least), widest);
  const [column, room] = cut(screen, input.leftHanded ? LEFT : RIGHT, width);
  const [bar, belowBar] = cut(column, TOP, BAR);
  const depth = input.players > 2 ? panelDepth(input) : BAR;
  const [panels, rest] = cutPanels(belowBar, input.players, depth);
  const seats = seatsWith(panels, [controlsIn(rest, 0, input)]);
  return { field: fieldIn(room, input), ...splitBar(bar, input), seats };
}

/** With no controls to place, the HUD goes wherever it leaves the field the most room. */
function spectating(screen: Rectangle, input: LayoutInput): Layout {
  const plans = [sideways, besideColumn, panoramic].map((plan) => plan(screen, input));
  return largestField(plans, WORTHWHILE);
}

/** Pause, the status and the panels, one below the other. */
function besideColumn(screen: Rectangle, input: LayoutInput): Layout {
  const width = Math.max(screen.width * COLUMN_SHARE, NARROWEST_COLUMN);
  const [column, room] = cut(screen, RIGHT, width);
  const [corner, belowCorner] = cut(column, TOP, BAR);
  const [status, rest] = cut(belowCorner, TOP, BAR);
  const [panels] = cut(rest, TOP, Math.min(columnPanelDepth(input) * input.players, rest.height));
  const seats = seatsWith(divide(panels, TOP, input.players));
  const { pause } = splitBar(corner, input);
  return { field: fieldIn(room, input), status, pause, seats };
}

/** With no panels and no controls, the status goes wherever it leaves the field more room. */
function watched(screen: Rectangle, input: LayoutInput): Layout {
  const [column, room] = cut(screen, RIGHT, NARROWEST_COLUMN);
  const [corner, below] = cut(column, TOP, BAR);
  const [status] = cut(below, TOP, 2 * BAR);
  const field = fieldIn(room, input);
  const beneathBar = upright(screen, input);
  if (beneathBar.field.width > field.width) return beneathBar;
  return { field, status, pause: splitBar(corner, input).pause, seats: [] };
}

/** Two people along the long edge of a tablet, each with half of a band below the field. */
function alongside(screen: Rectangle, input: LayoutInput): Layout {
  const [area, band] = cut(screen, TOP, screen.height * FIELD_SHARE.pair);
  const { columns, ...shared } = flank(area, input);
  const seats = cutShare(band, LEFT, 0.5).map((half, player) => {
    if (input.hasConsole) return seatIn(half, 0, input);
    const [panel] = cut(columns[player === 0 ? 0 : 1], BOTTOM, 1.5 * BAR);
    return { panel, controlAreas: controlsAlong(band, player, input), turns: 0 };
  });
  const others = columns.slice(0, input.players - 2).map((column) => cut(column, TOP, BAR)[0]);
  return { ...shared, seats: [...seats, ...seatsWith(others)] };
}

/** Two people at opposite ends. `near` is the first player's edge. */
function opposite(screen: Rectangle, near: number, input: LayoutInput): Layout {
  const { width, height } = input;
  const shorter = Math.min(width, height);
  const least = shorter * FIELD_SHARE[isTablet(input) ? "pair" : "phone"] + 2 * MARGIN;
  const length = near === BOTTOM ? height - BAR : width;
  const wanted = lowestBand(input) + panelDepth(input);
  const deepest = Math.max((length - least) / 2, panelDepth(input) + BAR);
  const generous = Math.min(Math.max((length - shorter) / 2, wanted), deepest);
  const bandDepth = input.hasConsole ? wanted : generous;
  const [nearBand, others] = cut(screen, near, bandDepth);
  const [farBand, middle] = cut(others, near + 2, bandDepth);
  const [bar, room] = cut(middle, BOTTOM, BAR);
  const turns = near - BOTTOM;
  const field = fieldIn(room, input);
  const pair = [seatIn(nearBand, turns, input), seatIn(farBand, turns + 2, input)];
  return {
    field,
    ...splitBar(
      field.width >= WIDE_BAR ? { ...bar, left: field.left, width: field.width } : bar,
      input,
    ),
    seats: sharePanels(pair, input.players),
  };
}
