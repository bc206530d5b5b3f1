import paths from "../../../generated/icons/paths.json";

export type IconName = keyof typeof paths;

/** A common icon, or one that a screen brings with it from generated/icons/editing.json. */
export type AnyIcon = IconName | { path: string };

export function Icon({ name }: { name: AnyIcon }) {
  return (
    <svg class="icon" viewBox="0 0 12 12" aria-hidden="true">
      <path d={typeof name === "string" ? paths[name] : name.path} />
    </svg>
  );
}
