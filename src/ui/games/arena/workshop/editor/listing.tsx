/** Code that is only to be read, among other words. */

import "./code.css";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { highlightCode } from "@lezer/highlight";
import type { ComponentChild } from "preact";
import { highlighter } from "./highlighter.ts";

export function Code({ code }: { code: string }) {
  const pieces: ComponentChild[] = [];
  highlightCode(
    code,
    javascriptLanguage.parser.parse(code),
    highlighter,
    (text, classes) => pieces.push(classes ? <span class={classes}>{text}</span> : text),
    () => pieces.push("\n"),
  );
  return <code>{pieces}</code>;
}

export function Listing({ code }: { code: string }) {
  return (
    <pre class="listing">
      <Code code={code.trimEnd()} />
    </pre>
  );
}

/** Words in which code stands between backticks. */
export function Prose({ words }: { words: string }) {
  const parts = words.split("`").map((part, index) => (index % 2 ? <Code code={part} /> : part));
  return <span class="prose">{parts}</span>;
}
