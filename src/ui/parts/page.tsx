import type { ComponentChildren } from "preact";
import { appText } from "../../shared/text/catalogue.ts";
import { Button } from "./button.tsx";

interface PageProps {
  title: string;
  /** With no controls in it, the body itself takes the focus, so that keys and pads can scroll it. */
  isProse?: boolean;
  /** A control in the body takes the first focus, in place of Back. */
  focusesContent?: boolean;
  /** A class for the whole screen. */
  look?: string;
  /** At the far end of the title's row. */
  corner?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen that scrolls under its title. */
export function Page({ title, isProse, focusesContent, look = "", corner, children }: PageProps) {
  return (
    <main class={`page ${look}`}>
      <header>
        {/* As the browser's Back, so that a screen which guards Back is asked. */}
        <Button
          first={!focusesContent}
          icon="back"
          label={appText.back}
          onPress={() => history.back()}
        />
        <h1>{title}</h1>
        {corner}
      </header>
      <div class="page-body" tabIndex={isProse ? 0 : undefined}>
        {children}
      </div>
    </main>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="section">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
