/**
 * Reads the map's `waves` property. Each line is a wave of comma-separated groups: "2 tanker every
 * 3, 8 smaller every 0.5". A # starts a comment.
 */

import * as v from "valibot";
import { ENEMY_KINDS } from "../kinds.ts";
import { levelSchema, MAX_GROUPS, MAX_WAVES, type Wave } from "../level.ts";
import type { TowerMapProblem } from "./problems.ts";

const DEFAULT_SECONDS = 1;
const GROUP = /^(\d+)\s+(\S+)(?:\s+every\s+(\d+(?:\.\d+)?))?$/;

const groupSchema = levelSchema.entries.waves.item.item;

export function readWaves(property: unknown, problems: TowerMapProblem[]): Wave[] {
  const lines = (typeof property === "string" ? property : "")
    .split("\n")
    .map((line) => line.split("#", 1).join("").trim())
    .filter((line) => line !== "");
  if (lines.length === 0 || lines.length > MAX_WAVES) {
    problems.push({ code: "wave-count", found: lines.length, max: MAX_WAVES });
    return [];
  }
  return lines.map((line, index) => readWave(line, index + 1, problems));
}

function readWave(line: string, wave: number, problems: TowerMapProblem[]): Wave {
  const texts = line.split(",");
  if (texts.length > MAX_GROUPS) {
    problems.push({ code: "group-count", wave, found: texts.length, max: MAX_GROUPS });
    return [];
  }
  return texts.flatMap((text) => readGroup(text.trim(), wave, problems));
}

function readGroup(text: string, wave: number, problems: TowerMapProblem[]): Wave {
  const [, count, kind, every = DEFAULT_SECONDS] = GROUP.exec(text) ?? [];
  const group = { kind, count: Number(count), every: Number(every) };
  if (v.is(groupSchema, group)) return [group];
  if (!kind) problems.push({ code: "group-unreadable", wave, text });
  else if (v.is(v.picklist(ENEMY_KINDS), kind)) problems.push({ code: "group-range", wave, text });
  else problems.push({ code: "enemy-unknown", wave, kind });
  return [];
}
