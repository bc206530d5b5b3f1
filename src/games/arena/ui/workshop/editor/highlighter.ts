import { tagHighlighter, tags } from "@lezer/highlight";

/** Names the classes that code.css colours, in the editor and in listings alike. */
export const highlighter = tagHighlighter([
  { tag: tags.keyword, class: "code-keyword" },
  { tag: tags.self, class: "code-self" },
  { tag: tags.comment, class: "code-comment" },
  { tag: [tags.string, tags.regexp], class: "code-string" },
  { tag: [tags.number, tags.bool, tags.null], class: "code-number" },
  { tag: tags.propertyName, class: "code-field" },
  { tag: [tags.function(tags.propertyName), tags.function(tags.variableName)], class: "code-call" },
  { tag: [tags.operator, tags.punctuation], class: "code-sign" },
]);
