import paths from "../../../generated/icons/paths.json";
import { memo } from "./memo.ts";

export type IconName = keyof typeof paths;

/** A common icon, or one that a screen brings with it from generated/icons/editing.json. */
export type AnyIcon = IconName | { path: string };

export const Icon = memo(({ name }: { name: AnyIcon }) => (
  <svg class="icon" viewBox="0 0 12 12" aria-hidden="true">
    <path d={typeof name === "string" ? paths[name] : name.path} />
  </svg>
));
