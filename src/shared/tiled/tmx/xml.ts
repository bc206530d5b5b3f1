/** Parses XML within the reader's limits, and finds an element's children. */

import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { accept, type Checked, refuse } from "../../checked.ts";
import { MAX_NESTING } from "../limits.ts";
import type { FileProblem } from "../problems.ts";

const TOO_DEEP: FileProblem = { code: "nested-too-deep", limit: MAX_NESTING };

export function parseRoot(text: string): Checked<XmlElement, FileProblem> {
  if (text.includes("<!ENTITY")) return refuse({ code: "entity-definitions" });
  try {
    const { root } = parseXml(text);
    if (!root) return refuse({ code: "file-empty" });
    return isDeeperThan(MAX_NESTING, root) ? refuse(TOO_DEEP) : accept(root);
  } catch (error) {
    // The parser recurses, and each engine has its own error for running out of stack.
    if (!(error instanceof XmlError)) return refuse(TOO_DEEP);
    return refuse({ code: "malformed-xml", line: error.line, column: error.column });
  }
}

export function children(parent: XmlElement): XmlElement[] {
  return parent.children.filter((node) => node instanceof XmlElement);
}

export function childrenNamed(parent: XmlElement, name: string): XmlElement[] {
  return children(parent).filter((element) => element.name === name);
}

export function childNamed(parent: XmlElement, name: string): XmlElement | undefined {
  return childrenNamed(parent, name)[0];
}

function isDeeperThan(levels: number, element: XmlElement): boolean {
  return levels === 0 || children(element).some((child) => isDeeperThan(levels - 1, child));
}
