import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { appText } from "../../shared/text/catalogue.ts";
import { Button, focusFirst } from "./button.tsx";

interface DialogProps {
  title: string;
  /** Escape, or a gamepad's cancel button. */
  onClose(): void;
  /** Android's Back gesture, which goes to a dialog instead of the history. */
  onBack?(): void;
  hasCloseButton?: boolean;
  look?: string;
  children: ComponentChildren;
}

export function Dialog(props: DialogProps) {
  const { title, onClose, onBack = onClose, look = "" } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = dialog.current;
    element?.showModal();
    focusFirst(element);
    return () => {
      element?.close();
      opener?.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      class={`dialog ${look}`}
      aria-labelledby={heading}
      onKeyDown={(event) => {
        if (event.key !== "Escape" || event.defaultPrevented) return;
        event.preventDefault();
        if (!event.repeat) onClose();
      }}
      onCancel={(event) => {
        // A file picker that is closed sends one too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onBack();
      }}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        {props.hasCloseButton && <Button icon="close" label={appText.close} onPress={onClose} />}
      </header>
      {props.children}
    </dialog>
  );
}
