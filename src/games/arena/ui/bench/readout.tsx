import type { ComponentChildren } from "preact";

export function Readout({ look = "", children }: { look?: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the keyboard's focus
    <div class={`readout ${look}`} tabIndex={0}>
      {children}
    </div>
  );
}
