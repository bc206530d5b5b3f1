import type { ComponentChildren } from "preact";
import { playInterfaceSound } from "../../main/audio/interface-sounds.ts";
import { type AnyIcon, Icon } from "./icon.tsx";

export interface ButtonProps {
  onPress(): void;
  icon?: AnyIcon;
  /** For screen readers and tooltips, where the button shows no words. */
  label?: string;
  /** Classes from buttons.css, such as "primary" or "tile". */
  look?: string;
  /** For a button that stays down. */
  pressed?: boolean;
  disabled?: boolean;
  /** Takes the focus when its screen or dialog opens. */
  first?: boolean;
  control?: string;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { onPress, icon, label, look = "", children } = props;
  return (
    <button
      type="button"
      class={`button ${children ? "" : "square"} ${look}`}
      aria-label={label}
      title={label}
      aria-pressed={props.pressed}
      disabled={props.disabled}
      data-first={props.first || undefined}
      data-control={props.control}
      onClick={() => {
        playInterfaceSound(icon === "back" || icon === "close" ? "back" : "tap");
        onPress();
      }}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function focusFirst(container: Element | null): void {
  container?.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
}
