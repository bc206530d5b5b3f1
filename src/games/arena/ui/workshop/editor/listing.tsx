import "./code.css";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { highlightCode } from "@lezer/highlight";
import type { ComponentChild } from "preact";
import { hangingIndentStyle } from "./hanging-indent.ts";
import { highlighter } from "./highlighter.ts";

/** The coloured pieces of each line. */
function linesOf(code: string): ComponentChild[][] {
  const lines: ComponentChild[][] = [[]];
  highlightCode(
    code,
    javascriptLanguage.parser.parse(code),
    highlighter,
    (text, classes) => lines.at(-1)?.push(classes ? <span class={classes}>{text}</span> : text),
    () => lines.push([]),
  );
  return lines;
}

export function Code({ code }: { code: string }) {
  return <code>{linesOf(code)}</code>;
}

export function Listing({ code }: { code: string }) {
  const plain = code.split("\n");
  return (
    <pre class="listing">
      {linesOf(code.trimEnd()).map((pieces, line) => (
        <code key={line} style={hangingIndentStyle(plain[line] ?? "")}>
          {pieces}
          {"\n"}
        </code>
      ))}
    </pre>
  );
}

/** Text with inline code between backticks. */
export function Prose({ words }: { words: string }) {
  const parts = words.split("`").map((part, index) => (index % 2 ? <Code code={part} /> : part));
  return <span class="prose">{parts}</span>;
}
