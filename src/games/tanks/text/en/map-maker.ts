/** My maps, importing, and the map editor. */

import type { Diagnostic } from "../../model/editing/diagnostics.ts";
import type { ImportPlan } from "../../model/editing/plan-import.ts";
import type { FileProblem } from "../../model/editing/read-files.ts";
import type { Brush, Shape } from "../../model/editing/stroke.ts";
import type { Mirror } from "../../model/editing/subcells.ts";
import type { Biome } from "../../model/level.ts";
import type { FileWarning } from "../../model/map/problems.ts";
import {
  asWarning,
  describeCutOff,
  describeFileWarning,
  describeMapProblem,
} from "./map-problems.ts";
import { tankRulesText } from "./tank-rules.ts";
import type { Entry } from "./tanks.ts";

const { tiles } = tankRulesText;

const brushes: Record<Brush, Entry> = {
  brick: tiles.brick,
  quarter: { name: "Quarter", note: "Adds a quarter of brick" },
  chip: { name: "Chip", note: "Takes a quarter of brick away" },
  steel: tiles.steel,
  water: tiles.water,
  ice: tiles.ice,
  trees: tiles.trees,
  eagle: { name: "Eagle", note: "Place it, or drag it" },
  player: { name: "Player", note: "Two spawns; drag to move one" },
  enemy: { name: "Enemy", note: "Add spawns, or drag them" },
  erase: { name: "Erase", note: "Back to bare ground" },
};

/** Where a biome draws a tile as something else. */
const localBrushes: Partial<Record<Biome, Partial<typeof brushes>>> = {
  harbour: {
    brick: tiles.crates,
    quarter: { name: "Quarter", note: "Adds one crate" },
    chip: { name: "Chip", note: "Takes one crate away" },
    trees: tiles.nets,
  },
  foundry: { water: tiles.lava, ice: tiles.oil, trees: tiles.steam },
};

const brush = (kind: Brush, biome: Biome): Entry => localBrushes[biome]?.[kind] ?? brushes[kind];

const shapes: Record<Shape, string> = { pencil: "Draw", box: "Box", fill: "Fill" };

const mirrors: Record<Mirror, string> = {
  off: "Mirror: off",
  across: "Mirror: left and right",
  down: "Mirror: top and bottom",
  both: "Mirror: four ways",
};

const biomes: Record<Biome, string> = {
  meadow: "Meadow",
  desert: "Desert",
  harbour: "Harbour",
  snow: "Snow",
  foundry: "Foundry",
};

const outcomes: Record<ImportPlan["outcome"], string> = {
  added: "Added",
  unchanged: "Already in My maps",
};

function diagnostic({ about }: Diagnostic, biome: Biome): string {
  const barrier = `Steel or ${brush("water", biome).name.toLowerCase()}`;
  switch (about.code) {
    case "player-spawn-count":
      if (about.found > 2) return `There are ${about.found} player spawns. Erase all but two.`;
      return about.found === 1 ? "Place a second player spawn." : "Place two player spawns.";
    case "eagle-count":
      if (about.found === 0) return "Place the eagle.";
      return `There are ${about.found} eagles. Erase all but one.`;
    case "enemy-spawn-missing":
      return "Place an enemy spawn.";
    case "enemy-spawn-excess":
      return `There are ${about.found} enemy spawns. The limit is ${about.max}.`;
    case "spawn-on-eagle":
      return "A spawn is on the eagle. Move one of them.";
    case "mix-total":
      return `A map needs 1 to ${about.max} enemies. This has ${about.total}.`;
    case "player-cut-off":
      return `${barrier} cuts a player off from the eagle.`;
    case "enemy-cut-off":
      return `${barrier} cuts an enemy off from the eagle.`;
  }
}

function fileProblem(problem: FileProblem): string {
  switch (problem.code) {
    case "file-unreadable":
      return "the browser could not read it; if it is a folder, choose the files inside";
    case "archive-unreadable":
      return "the archive is damaged, too large or has no map in it; unpack it and choose the map";
    default:
      return describeMapProblem(problem);
  }
}

export const mapMakerText = {
  unnamed: "Unnamed map",
  newName: (number: number) => `My map ${number}`,
  copyName: (name: string) => `${name} (copy)`,
  size: (width: number, height: number) => `${width}×${height}`,
  enemyCount: (count: number) => (count === 1 ? "1 enemy" : `${count} enemies`),
  biomes,
  unfinished: "Unfinished",
  cutOff: "Spawn cut off",
  diagnostic,
  list: {
    create: "New map",
    import: "Import",
    noneForRoom: "Maps that you make under My maps can be played here. Your friends need no copy.",
    none: "Draw a battlefield of your own, or bring one from Tiled.",
    unread: (count: number) =>
      `${count === 1 ? "One map is" : `${count} maps are`} damaged or from a newer version. Nothing has been removed, and a backup includes it all.`,
    startFrom: "Start from",
    openField: "Open field",
    tiled: "Make maps in Tiled",
    tiledNote:
      "Open the starter map in the Tiled editor, change it and save it. Then import the file, or drop it on this window.",
    starter: "Starter map and tileset",
    starterName: "Starter",
    drop: "Drop Tiled maps here",
  },
  actions: {
    edit: "Edit",
    export: "For Tiled",
    rename: "Rename",
    duplicate: "Duplicate",
    remove: "Delete",
    removeTitle: "Delete this map?",
    removeNote: (name: string) => `“${name}” will be gone for good.`,
  },
  importing: {
    title: "Import",
    reading: "Reading the files",
    outcomes,
    refused: "Not imported",
    fileProblem,
    fileWarning: describeFileWarning,
    cutOff: describeCutOff,
    asWarning,
    fileWarningSentence: (warning: FileWarning) =>
      `${describeFileWarning(warning).replace(/^./, (first) => first.toUpperCase())}.`,
    keepBoth: "Keep both",
    replace: "Replace the earlier one",
    beside: (name: string) => `Added. “${name}” stays too.`,
    replaced: (name: string) => `Has replaced “${name}”.`,
    mend: "Mend it in the editor",
  },
  shared: { title: "A map for you", keep: "Keep it", kept: "It is in My maps" },
  editor: {
    field: "The map. Arrow keys move the cursor, and Space paints.",
    padOutside: "A: draw on the map",
    padInside: "A paints · X erases · B leaves",
    cursor: (column: number, row: number) => `Column ${column}, row ${row}`,
    undo: "Undo",
    redo: "Redo",
    test: "Play this map",
    deleted: {
      title: "Deleted in another tab",
      note: "This editor has the last copy of the map.",
      discard: "Discard",
      keep: "Keep a copy",
    },
    tools: "Tools",
    palette: "Tiles",
    brush,
    shapes,
    mirror: "Mirror",
    mirrors,
    pan: { name: "Move", note: "Drag the map; pinch to zoom" },
    zoom: "Zoom",
    zoomIn: "Zoom in",
    zoomOut: "Show the whole map",
    firstTouch: { name: "Draw", note: "with one finger. Pinch to zoom." },
    more: (count: number) => `+${count}`,
    keys: [
      ["Wheel", "Zoom"],
      ["Middle button", "Move the map"],
      ["Right button", "Erase"],
      ["Arrows, Space", "Move the cursor, paint"],
      ["[ and ]", "Choose a tile"],
      ["D, B, F, E, M", "Draw, box, fill, erase, mirror"],
      ["Ctrl Z, Ctrl Y", "Undo, redo"],
    ],
  },
  setup: {
    title: "Map settings",
    of: (map: string) => `Map settings: ${map}`,
    tabs: { look: "Look", size: "Size", enemies: "Enemies" },
    name: "Name",
    biome: "Biome",
    width: "Width",
    height: "Height",
    anchor: "What stays in place",
    anchors: [
      ["Top left", "Top", "Top right"],
      ["Left", "Middle", "Right"],
      ["Bottom left", "Bottom", "Bottom right"],
    ],
    less: (what: string) => `${what}: less`,
    more: (what: string) => `${what}: more`,
    total: (count: number, max: number) => `${count} in all. A map may have 1 to ${max}.`,
    done: "Done",
  },
};
