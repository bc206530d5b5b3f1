/**
 * The tree that the reader walks. It has the shape of TMX, Tiled's XML format, and JSON files are
 * translated into it, so that one set of rules reads both.
 */

import type { Checked } from "../checked.ts";
import type { FileProblem } from "./problems.ts";

export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly Element[];
  readonly text: string;
}

export type Parsed = Checked<Element, FileProblem>;

export function childrenNamed(parent: Element, name: string): Element[] {
  return parent.children.filter((child) => child.name === name);
}

export function childNamed(parent: Element, name: string): Element | undefined {
  return parent.children.find((child) => child.name === name);
}
