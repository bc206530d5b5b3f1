/** Pictures with a few words each, for a game's rules. */

import "./legend.css";
import type { ComponentChildren } from "preact";
import { Section } from "./page.tsx";

export function Legend({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <Section title={title}>
      <ul class="legend">{children}</ul>
    </Section>
  );
}

interface EntryProps {
  name: string;
  note: string;
  /** For a little scene, which stands above its words. */
  isWide?: boolean;
  /** Of its sprites. */
  zoom?: number;
  /** Below its note. */
  more?: ComponentChildren;
  children: ComponentChildren;
}

export function LegendEntry({ name, note, isWide, zoom = 3, more, children }: EntryProps) {
  return (
    <li class={isWide ? "wide" : ""}>
      <span class="picture" style={{ "--zoom": zoom }}>
        {children}
      </span>
      <span>
        <strong>{name}</strong>
        <small>{note}</small>
        {more}
      </span>
    </li>
  );
}
