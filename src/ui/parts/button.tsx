import type { ComponentChildren } from "preact";
import { playInterfaceSound } from "../../main/audio/interface-sounds.ts";
import { usePressLock } from "../hooks/use-press-lock.ts";
import { type AnyIcon, Icon } from "./icon.tsx";

export interface ButtonProps {
  /** If it returns a promise, the button is busy until that settles, and acts as with `once`. */
  onPress(): unknown;
  /** A double tap, click or key press counts as one, as on Back and Close. Otherwise every press counts. */
  once?: boolean;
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
  const isBack = icon === "back" || icon === "close";
  const { isLocked, isBusy, press } = usePressLock(icon);
  const act = () => {
    playInterfaceSound(isBack ? "back" : "tap");
    return onPress();
  };
  return (
    <button
      type="button"
      class={`button ${children ? "" : "square"} ${look}`}
      aria-label={label}
      title={label}
      aria-pressed={props.pressed}
      aria-disabled={isLocked || undefined}
      aria-busy={isBusy || undefined}
      disabled={props.disabled}
      data-first={props.first || undefined}
      data-control={props.control}
      // A held Enter would click again and again. Cancelling `keydown` would hide it from the games.
      onKeyPress={(event) => event.repeat && event.preventDefault()}
      onClick={({ timeStamp }) => press(act, timeStamp, props.once ?? isBack)}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function focusFirst(container: Element | null): void {
  container?.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
}
