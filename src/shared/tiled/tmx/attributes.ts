/**
 * Reads the attributes of an element. A bad number is added to `problems` and replaced by a
 * harmless one, so that reading goes on and the map maker hears of everything at once.
 */

import type { Element } from "../element.ts";
import type { TiledProblem } from "../problems.ts";
import { MAX_GLOBAL_ID } from "../tiles.ts";

/** Gives NaN for anything but a finite number; `Number` alone takes a blank for zero. */
export function parseNumber(text: string): number {
  const value = text.trim() === "" ? Number.NaN : Number(text);
  return Number.isFinite(value) ? value : Number.NaN;
}

export function attributesOf(element: Element, problems: TiledProblem[]) {
  function read(attribute: string, isValid: (value: number) => boolean, fallback?: number) {
    const value = element.attributes[attribute];
    if (value === undefined) {
      if (fallback !== undefined) return fallback;
      problems.push({ code: "attribute-missing", element: element.name, attribute });
    } else if (isValid(parseNumber(value))) {
      return parseNumber(value);
    } else {
      problems.push({ code: "attribute-invalid", element: element.name, attribute, value });
    }
    return fallback ?? 1;
  }

  return {
    /** Empty when absent. */
    text: (attribute: string) => element.attributes[attribute] ?? "",
    number: (attribute: string, fallback = 0) => read(attribute, isMeasure, fallback),
    /** Zero when absent. */
    integer: (attribute: string) => read(attribute, (value) => isId(Math.abs(value)), 0),
    /** Zero when absent. */
    id: (attribute: string) => read(attribute, isId, 0),
    /** A whole number from 1. Required, unless there is a fallback. */
    count: (attribute: string, fallback?: number) =>
      read(attribute, (value) => isId(value) && value > 0, fallback),
    flag: (attribute: string, fallback: boolean) => {
      const value = element.attributes[attribute];
      return value === undefined ? fallback : value !== "0" && value !== "false";
    },
  };
}

/** Sums of these stay finite. */
function isMeasure(value: number): boolean {
  return Math.abs(value) <= MAX_GLOBAL_ID;
}

function isId(value: number): boolean {
  return Number.isInteger(value) && value >= 0 && value <= MAX_GLOBAL_ID;
}
