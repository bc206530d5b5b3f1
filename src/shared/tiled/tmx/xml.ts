/** Parses XML within the reader's limits. */

import { parseXml, XmlElement, XmlError, XmlText } from "@rgrove/parse-xml";
import { accept, refuse } from "../../checked.ts";
import type { Element, Parsed } from "../element.ts";
import { MAX_NESTING } from "../limits.ts";

export function parseTmx(text: string): Parsed {
  if (text.includes("<!ENTITY")) return refuse({ code: "entity-definitions" });
  // Files are decoded as UTF-8, which turns another encoding's non-ASCII bytes into U+FFFD.
  const encoding = /^<\?xml[^>]*\sencoding\s*=\s*["']([\w.-]+)/.exec(text)?.[1];
  if (encoding && !/^utf/i.test(encoding) && text.includes("\ufffd")) {
    return refuse({ code: "not-utf-8", encoding });
  }
  try {
    const { root } = parseXml(text);
    return root ? accept(toElement(root, MAX_NESTING)) : refuse({ code: "file-empty" });
  } catch (error) {
    // The parser recurses, and each engine has its own error for running out of stack.
    if (!(error instanceof XmlError))
      return refuse({ code: "nested-too-deep", limit: MAX_NESTING });
    return refuse({ code: "malformed-xml", line: error.line, column: error.column });
  }
}

function toElement({ name, attributes, children: nodes }: XmlElement, levelsLeft: number): Element {
  if (levelsLeft === 0) throw new RangeError();
  const children: Element[] = [];
  let text = "";
  for (const node of nodes) {
    if (node instanceof XmlElement) children.push(toElement(node, levelsLeft - 1));
    else if (node instanceof XmlText) text += node.text;
  }
  return { name, attributes, children, text };
}
