import type { ComponentChildren } from "preact";
import { appText } from "../../shared/text/catalogue.ts";
import { Button } from "./button.tsx";

interface PageProps {
  title: string;
  /** With no controls in it, the body itself takes the focus, so that keys and pads can scroll it. */
  isProse?: boolean;
  children: ComponentChildren;
}

/** A screen that scrolls under its title. */
export function Page({ title, isProse, children }: PageProps) {
  return (
    <main class="page">
      <header>
        {/* As the browser's Back, so that a screen which guards Back is asked. */}
        <Button first icon="back" label={appText.back} onPress={() => history.back()} />
        <h1>{title}</h1>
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
