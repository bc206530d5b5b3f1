/** Suggests the bots' API. What an expression holds is guessed from how it ends. */

import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippetCompletion,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { DIRECTION_NAMES } from "../../../../../shared/actions.ts";
import { API, type ApiGroup } from "../../../model/api.ts";
import { referenceText } from "../../../text/index.ts";
import { explain } from "./explain.ts";

const WORD = /^[\w$]*$/;

/** Without parameters, the cursor lands after the brackets. */
function call(name: string, parameters = "#{}", more: Partial<Completion> = {}): Completion {
  return snippetCompletion(`${name}(${parameters})#{}`, { label: name, ...more });
}

/** In the order of the API, which puts the most used first. */
function membersOf(group: ApiGroup, prefix = ""): Completion[] {
  return API[group].map((name, index) => {
    const shown = {
      detail: explain(group, name).brief,
      boost: (group === "calls" ? 40 : 20) - index,
    };
    const label = prefix + name;
    if (group !== "calls") return { label, ...shown };
    const displayLabel = `${label}()`;
    if (name === "move") return call(label, '"#{}"', { ...shown, displayLabel });
    return { label, ...shown, displayLabel, apply: displayLabel };
  });
}

const plain = (...labels: string[]): Completion[] => labels.map((label) => ({ label }));
const calls = (...names: string[]) => names.map((name) => call(name));

const tankMembers = () => [...membersOf("calls"), ...membersOf("fields")];
const LIST = [...plain("length"), ...calls("find", "filter", "some", "forEach", "map", "sort")];
/** Listed so that Enter treats them as complete words. */
const KEYWORDS = "else let var while do break continue of in true false null undefined".split(" ");
const words = () => [
  { label: "this", detail: referenceText.self, boost: 60 },
  ...membersOf("globals"),
  ...plain("const", "function", "return"),
  ...KEYWORDS.map((label) => ({ label, boost: -40 })),
  snippetCompletion("if (#{}) {\n\t#{}\n}", { label: "if", displayLabel: "if (…) {…}" }),
  snippetCompletion("for (const #{item} of #{list}) {\n\t#{}\n}", {
    label: "for",
    displayLabel: "for (… of …) {…}",
  }),
  // A beginner types "fire" and means "this.fire()".
  ...membersOf("calls", "this.").map((option) => ({
    ...option,
    label: option.label.slice("this.".length),
    boost: -20,
  })),
];

const owners = (): [ending: RegExp, members: readonly Completion[]][] => [
  [/\.map$/, plain("size")],
  [/\.size$/, plain("x", "y")],
  [/\b(frame|map)$/, membersOf("frame")],
  [/(players|shells|powerups)$/, LIST],
  [/(shells\[[^\]]*\]|shell|bullet)$/i, membersOf("shell")],
  [/(powerups\[[^\]]*\]|powerup|prize)$/i, membersOf("powerUp")],
  [/(players\[[^\]]*\]|player|enemy|target|opponent|foe|nearest)$/i, membersOf("player")],
  [/\bMath$/, [call("random", ""), ...calls("abs", "floor", "round", "min", "max", "hypot")]],
  [/\bconsole$/, calls("log")],
  [/\b_$/, calls("min", "max", "find", "filter", "sortBy", "sample")],
];

function ownFields(source: string): Completion[] {
  const assigned = source.matchAll(/\b(?:this|tank)\.([\w$]+)\s*(?:\?\?|\|\|)?=(?!=)/g);
  return [...new Set(Array.from(assigned, ([, name = ""]) => name))]
    .filter((name) => !tankMembers().some(({ label }) => label === name))
    .map((label) => ({ label, detail: referenceText.ownField }));
}

export function completeApi(context: CompletionContext): CompletionResult | null {
  const { state, pos } = context;
  const word = context.matchBefore(/[\w$]*/);
  const from = word?.from ?? pos;
  const offer = (options: readonly Completion[]) => ({ from, options, validFor: WORD });
  const node = syntaxTree(state).resolveInner(pos, -1).name;
  if (/Comment|VariableDefinition|Number/.test(node)) return null;
  if (context.matchBefore(/(\bmove\(|\bdirection\s*[!=]==?)\s*["']\w*/)) {
    return offer(plain(...DIRECTION_NAMES));
  }
  if (/String|RegExp/.test(node)) return null;

  const owner = /(.*?)\??\.$/.exec(state.sliceDoc(Math.max(0, from - 60), from))?.[1];
  if (owner === undefined) return from < pos || context.explicit ? offer(words()) : null;
  if (/\b(this|tank)$/.test(owner))
    return offer([...tankMembers(), ...ownFields(state.doc.toString())]);
  const members = owners().find(([ending]) => ending.test(owner))?.[1];
  return members ? offer(members) : null;
}
