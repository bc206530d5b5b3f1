/** The pieces from which each game builds its HUD, so that all of them look alike. */

import "./hud.css";
import type { ComponentChildren } from "preact";
import { MAX_PLAYERS } from "../../shared/round.ts";
import { appText, roundText } from "../../shared/text/catalogue.ts";
import { Icon } from "./icon.tsx";
import { memo } from "./memo.ts";

interface StatusProps {
  /** Its number, or the title of a level that has none. */
  level: number | string;
  name: string;
  children: ComponentChildren;
}

export function StatusBar(props: StatusProps) {
  return (
    <div class="status-bar">
      <span class="level">
        <small>{typeof props.level === "string" ? props.level : appText.level(props.level)}</small>
        <span>{props.name}</span>
      </span>
      {props.children}
    </div>
  );
}

interface PanelProps {
  name: ComponentChildren;
  portrait?: ComponentChildren;
  /** Beside the name: a score or a time. */
  figure: ComponentChildren;
  /** Covers the panel while there is something that this player must know. */
  news?: ComponentChildren;
  children: ComponentChildren;
}

/** An ellipsis would cut off the number, which is all that tells two default names apart. */
function shortNameOf(name: ComponentChildren): string | undefined {
  for (let seat = 0; seat < MAX_PLAYERS; seat++) {
    if (name === appText.player(seat)) return roundText.shortPlayer(seat);
    if (name === appText.numberedComputer(seat)) return roundText.shortComputer(seat);
  }
  return undefined;
}

export function PlayerPanel({ name, portrait, figure, news, children }: PanelProps) {
  return (
    <div class="player-panel">
      {portrait}
      <span class="who">
        <bdi data-short={shortNameOf(name)}>
          <span>{name}</span>
        </bdi>
        <span>{figure}</span>
      </span>
      {children}
      {news && (
        <span class="news" role="status">
          {news}
        </span>
      )}
    </div>
  );
}

/** The icon keeps the score from being read as part of the count beside it. */
export const Score = memo(({ points }: { points: number }) => (
  <>
    <Icon name="trophy" />
    <span class="visually-hidden">{roundText.score}</span>
    {appText.number(points)}
  </>
));

/** A picture and a number, which jumps when it changes. */
export function Tally(props: {
  label: string;
  count: number | string;
  children: ComponentChildren;
}) {
  return (
    <span class="tally-mark">
      {props.children}
      <span class="visually-hidden">{props.label}</span>
      <b key={props.count}>{props.count}</b>
    </span>
  );
}
