/**
 * The enemies' walk cycles, each in several looks. The tinted looks are baked when the atlas loads,
 * since each would add 10 kB to its download. They go below it on one texture, as drawing from a
 * second would cost a draw call for each enemy.
 */

import { Atlas, type AtlasIndex } from "../../../main/render/atlas.ts";
import { createLayer, type Quad } from "../../../main/render/painter.ts";
import { ENEMY_KINDS, type EnemyKind } from "../model/kinds.ts";

const FACINGS = ["right", "down", "up"] as const;
const TINTS = ["struck", "chilled", "veiled"] as const;

export type Facing = (typeof FACINGS)[number];
type Tint = (typeof TINTS)[number];
export type Look = "walk" | Tint;
type Cycle<Of extends Look> = `${Of}-${EnemyKind}-${Facing}`;
export type TintedCycle = Cycle<Tint>;

function tabulate<Key extends string, Value>(keys: readonly Key[], valueFor: (key: Key) => Value) {
  return Object.fromEntries(keys.map((key) => [key, valueFor(key)])) as Record<Key, Value>;
}

/** A name that is put together for every enemy in every frame is garbage, and slow to look up. */
export const CYCLES = tabulate(ENEMY_KINDS, (kind) =>
  tabulate(FACINGS, (facing) =>
    tabulate(["walk", ...TINTS], (look): Cycle<Look> => `${look}-${kind}-${facing}`),
  ),
);

/** Packs every walk frame into a band of rows, and indexes one such band for each tint from `top`. */
export function layOutTints(drawn: AtlasIndex<Cycle<"walk">>, width: number, top: number) {
  let [x, y, height] = [0, 0, 0];
  const place = ([left = 0, upper = 0, across = 0, down = 0]: number[]): Quad => {
    if (x + across > width) [x, y] = [0, height];
    x += across + 1;
    height = Math.max(height, y + down + 1);
    return { region: [left, upper, across, down], x: x - across - 1, y };
  };
  const cycles = ENEMY_KINDS.flatMap((kind) =>
    FACINGS.map((facing) => ({ kind, facing, quads: drawn[`walk-${kind}-${facing}`].map(place) })),
  );
  const entries = TINTS.flatMap((tint, band) =>
    cycles.map(({ kind, facing, quads }) => [
      CYCLES[kind][facing][tint],
      quads.map(({ region, x, y }) => [x, top + band * height + y, region[2], region[3]]),
    ]),
  );
  const index = Object.fromEntries(entries) as AtlasIndex<TintedCycle>;
  return { index, height, quads: cycles.flatMap(({ quads }) => quads) };
}

export function addTintedCycles<Name extends string>(
  { picture: { source } }: Atlas<Name>,
  drawn: AtlasIndex<Name> & AtlasIndex<Cycle<"walk">>,
): Atlas<Name | TintedCycle> {
  const { index, height, quads } = layOutTints(drawn, source.width, source.height);
  const band = createLayer(source.width, height);
  for (const { region, x, y } of quads) {
    band.context.drawImage(source, ...region, x, y, region[2], region[3]);
  }
  const layer = createLayer(source.width, source.height + TINTS.length * height);
  layer.context.drawImage(source, 0, 0);
  for (const [place, tint] of TINTS.entries()) {
    layer.context.save();
    layer.context.translate(0, source.height + place * height);
    PAINTERS[tint](layer.context, band.source);
    layer.context.restore();
  }
  return new Atlas(layer, { ...drawn, ...index } as AtlasIndex<Name | TintedCycle>);
}

type BandPainter = (context: CanvasRenderingContext2D, band: HTMLCanvasElement) => void;

function fillShapes(context: CanvasRenderingContext2D, band: HTMLCanvasElement, colour: string) {
  context.drawImage(band, 0, 0);
  context.globalCompositeOperation = "source-atop";
  context.fillStyle = colour;
  context.fillRect(0, 0, band.width, band.height);
}

function overlay(
  context: CanvasRenderingContext2D,
  band: HTMLCanvasElement,
  operation: GlobalCompositeOperation,
  opacity = 1,
) {
  context.globalCompositeOperation = operation;
  context.globalAlpha = opacity;
  context.drawImage(band, 0, 0);
}

const [WHITE, SKY] = ["#f7f5ec", "#3ca2dc"];

const PAINTERS: Record<Tint, BandPainter> = {
  struck: (context, band) => fillShapes(context, band, WHITE),
  /** Blue, with its own light and shade, so that its outline stays dark. */
  chilled(context, band) {
    fillShapes(context, band, SKY);
    overlay(context, band, "luminosity");
    overlay(context, band, "source-over", 0.35);
  },
  /** A faint body, which shows on pale ground, in a pale rim, which shows on dark ground. */
  veiled(context, band) {
    for (const shift of [-1, 1]) {
      context.drawImage(band, shift, 0);
      context.drawImage(band, 0, shift);
    }
    fillShapes(context, band, WHITE);
    overlay(context, band, "destination-out");
    overlay(context, band, "source-over", 0.65);
  },
};
