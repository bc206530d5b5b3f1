import type { ComponentChildren } from "preact";

export function ScrollPane({
  look = "",
  children,
}: {
  look?: string;
  children: ComponentChildren;
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the keyboard's focus
    <div class={`scroll-pane ${look}`} tabIndex={0}>
      {children}
    </div>
  );
}
