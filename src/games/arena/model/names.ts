import { MAX_BOT_NAME_LENGTH } from "./setup.ts";

/** Truncates without splitting a surrogate pair. */
function cut(name: string, length: number): string {
  return name.slice(0, length).replace(/[\ud800-\udbff]$/, "");
}

/** A number that the name already has is replaced, and a long name is cut to make room. */
export function numbered(name: string, number: number): string {
  const ending = ` ${number}`;
  return cut(name.replace(/ \d{1,3}$/, ""), MAX_BOT_NAME_LENGTH - ending.length).trimEnd() + ending;
}

/** The name itself if it is free, and otherwise with the first number that is. */
export function freeName(wanted: string, taken: readonly string[]): string {
  const others = new Set(taken);
  let name = cut(wanted, MAX_BOT_NAME_LENGTH);
  for (let number = 2; others.has(name); number++) name = numbered(wanted, number);
  return name;
}

/** Numbers duplicates, from the second occurrence on. */
export function distinctNames(wanted: readonly string[]): string[] {
  const names = wanted.map((name) => cut(name, MAX_BOT_NAME_LENGTH));
  for (const [index, name] of names.entries()) {
    if (names.indexOf(name) < index) names[index] = freeName(name, names);
  }
  return names;
}

/** A name and the number that ends it, if any. A short word such as "R2D2" stays whole. */
export function splitNumber(name: string): [stem: string, number: string] {
  const [, stem = name, number = ""] =
    /^(.+)( \d{1,4})$/.exec(name) ?? /^(.{8,}?)(\d{1,4})$/.exec(name) ?? [];
  return [stem, number];
}
