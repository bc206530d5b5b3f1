import common from "../../../generated/icons/common.json";
import { memo } from "./memo.ts";

export type IconName = keyof typeof common;

/** A common icon, or one that a screen brings with it from another file of generated/icons. */
export type AnyIcon = IconName | { rows: string };

/** SVG path data, in a square of 12. An icon is stored as three hexadecimal digits a row. */
export function pathOf(icon: AnyIcon): string {
  const rows = typeof icon === "string" ? common[icon] : icon.rows;
  let path = "";
  for (const [y, row] of (rows.match(/.../g) ?? []).entries()) {
    const bits = Number.parseInt(row, 16).toString(2).padStart(12, "0");
    for (const { index, 0: run } of bits.matchAll(/1+/g)) {
      path += `M${index} ${y}h${run.length}v1H${index}`;
    }
  }
  return path;
}

export const Icon = memo(({ name }: { name: AnyIcon }) => (
  <svg class="icon" viewBox="0 0 12 12" aria-hidden="true">
    <path d={pathOf(name)} />
  </svg>
));
