/** Builds small TMX files for tests, and unwraps what a reader makes of them. */

import type { Checked, Problem } from "../../../src/shared/checked.ts";

type Attributes = Record<string, string | number | undefined>;

export function element(name: string, attributes: Attributes = {}, ...content: string[]): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join("")}>${content.join("\n")}</${name}>`;
}

/** A map of 2×2 cells of 16 px, unless the attributes say otherwise. */
export function tmx(attributes: Attributes, ...content: string[]): string {
  const usual = { orientation: "orthogonal", width: 2, height: 2, tilewidth: 16, tileheight: 16 };
  const map = element("map", { ...usual, ...attributes }, ...content);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${map}\n`;
}

export function csvLayer(name: string, globalIds: number[], attributes: Attributes = {}): string {
  const data = element("data", { encoding: "csv" }, `\n${globalIds.join(",\n")}\n`);
  return element("layer", { name, ...attributes }, data);
}

export function properties(...list: Attributes[]): string {
  return element("properties", {}, ...list.map((property) => element("property", property)));
}

export function accepted<Value>(checked: Checked<Value, Problem>): Value {
  if (!checked.ok) throw new Error(`refused: ${JSON.stringify(checked.problems)}`);
  return checked.value;
}

export function problemsOf<Kind extends Problem>(checked: Checked<unknown, Kind>): readonly Kind[] {
  return checked.ok ? [] : checked.problems;
}

/** Node has no Zstandard, but a block may also be stored as it is, or as a run of one byte. */
export function zstdBlock(kind: string, size: number, content: Iterable<number>, isLast: boolean) {
  const header = (size << 3) | (["raw", "run", "compressed"].indexOf(kind) << 1) | Number(isLast);
  return [header & 255, (header >> 8) & 255, header >> 16, ...content];
}

export function zstdFrame(blocks: number[]): Buffer {
  return Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 7 << 3, ...blocks]);
}
