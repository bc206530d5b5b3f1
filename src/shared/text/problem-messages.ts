/**
 * Puts a problem into words. Its code is the message's key, and its fields are the arguments. Each
 * message follows a file's name on one line, so it starts in lower case and has no full stop.
 */

import type { Problem } from "../checked.ts";

const MAX_QUOTED_LENGTH = 60;

type Printed<Fields> = {
  [Name in keyof Fields]: Fields[Name] extends string | readonly string[] ? string : Fields[Name];
};

/** A message for every code, which asks for nothing that its problem and `Extra` lack. */
export type ProblemMessages<Kind extends Problem, Extra = unknown> = {
  [Each in Kind as Each["code"]]: string | ((values: Printed<Each & Extra>) => string);
};

export function describeProblem<Kind extends Problem, Extra = unknown>(
  messages: NoInfer<ProblemMessages<Kind, Extra>>,
  problem: Kind,
  extra?: Extra,
): string {
  const message = (messages as Record<string, string | ((values: object) => string)>)[problem.code];
  if (typeof message !== "function") return message ?? problem.code;
  const fields = Object.entries({ ...problem, ...extra });
  return message(Object.fromEntries(fields.map(([name, value]) => [name, printed(value)])));
}

function printed(value: unknown): unknown {
  if (Array.isArray(value)) return value.join(", ");
  return typeof value === "string" ? quotable(value) : value;
}

/** Words from a file are shortened and escaped, so that they cannot break the line. */
export function quotable(text: string): string {
  const isLong = text.length > MAX_QUOTED_LENGTH;
  return JSON.stringify(isLong ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text).slice(1, -1);
}
