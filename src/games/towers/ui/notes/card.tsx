import "./card.css";
import type { ComponentChildren } from "preact";
import { Icon } from "../../../../ui/parts/icon.tsx";
import { towersText } from "../../text/index.ts";
import type { CardFigure } from "./figures.ts";

interface CardProps {
  picture?: ComponentChildren;
  name: string;
  /** A word or two beside the name. */
  tag?: string;
  note?: string;
  figures?: readonly CardFigure[];
  look?: string;
  children?: ComponentChildren;
}

/** Says what a tower, an enemy or an ability is. */
export function Card({ picture, name, tag, note, figures = [], look = "", children }: CardProps) {
  return (
    <span class={`info-card ${look}`}>
      {picture && <span class="portrait">{picture}</span>}
      <span class="about">
        <span class="title">
          <strong>{name}</strong>
          {tag && <em>{tag}</em>}
        </span>
        {note && <small>{note}</small>}
        {figures.length > 0 && <CardFigures figures={figures} />}
        {children}
      </span>
    </span>
  );
}

export function CardFigures({ figures }: { figures: readonly CardFigure[] }) {
  // An enemy's figures change with every hit, which a screen reader should not announce.
  return (
    <span class="card-figures" aria-live="off">
      {figures.map(figureOf)}
    </span>
  );
}

function figureOf({ name, icon, value, before }: CardFigure) {
  return (
    <small key={name} class={icon && `pictured ${name}`}>
      {icon && <Icon name={icon} />}
      <span>{towersText.figures[name]}</span>
      {before && <span class="before">{before}</span>}
      {before && <Icon name="next" />}
      <b>{value}</b>
    </small>
  );
}
