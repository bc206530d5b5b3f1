/** The built-in code as a player reads it, with its comments in their language. */

import { lessonSource, type RivalId, rivalSource } from "../model/bot-library.ts";
import { lessonText } from "./index.ts";

/** Consecutive lines of comment. The catalogue numbers them within each file. */
const COMMENT = /^( *)\/\/.*(?:\n *\/\/.*)*/gm;

function withComments(file: string, source: string): string {
  const byFile: Record<string, Record<string, string>> = lessonText.comments;
  let number = 0;
  return source.replace(
    COMMENT,
    (original, indent) => byFile[file]?.[++number]?.replace(/^/gm, `${indent}// `) ?? original,
  );
}

export function lessonCode(lesson: number, kind: "start" | "solution"): string {
  return withComments(`${lesson}-${kind}`, lessonSource(lesson, kind));
}

export function rivalCode(rival: RivalId): string {
  return withComments(rival, rivalSource(rival));
}
