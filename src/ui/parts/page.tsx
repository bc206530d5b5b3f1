import type { ComponentChildren } from "preact";
import { appText } from "../../shared/text/catalogue.ts";
import { goUp } from "../routing/router.ts";
import { Button } from "./button.tsx";

/** A screen that scrolls under its title. */
export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="page">
      <header>
        <Button first icon="back" label={appText.back} onPress={() => goUp()} />
        <h1>{title}</h1>
      </header>
      <div class="page-body">{children}</div>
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
