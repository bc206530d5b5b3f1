/** The pieces from which each game builds its HUD, so that all of them look alike. */

import "./hud.css";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Observable } from "../../main/observable.ts";
import { appText, roundText } from "../../shared/text/catalogue.ts";
import { formatNumber } from "../../shared/text/formats.ts";
import { shortNameOf } from "../../shared/text/short-name.ts";
import { useDerived } from "../hooks/use-derived.ts";
import { FittedText } from "./fitted-text.tsx";
import { Icon } from "./icon.tsx";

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
        <small>
          {typeof props.level === "string" ? props.level : appText.level({ level: props.level })}
        </small>
        {props.name && <FittedText text={props.name} />}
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

/** A value that is read from the HUD where it is shown, so that nothing round it renders again. */
interface Reading<Hud, Value> {
  hud: Observable<Hud>;
  read(hud: Hud): Value;
}

export function HudText<Hud>({ hud, read }: Reading<Hud, string | number>) {
  return useDerived(hud, read);
}

function Points<Hud>({ hud, read }: Reading<Hud, number>) {
  return formatNumber(useDerived(hud, read));
}

/** The icon keeps the score from being read as part of the count beside it. */
export function Score<Hud>(props: Reading<Hud, number>) {
  return (
    <>
      <Icon name="trophy" />
      <span class="visually-hidden">{roundText.score}</span>
      <Points {...props} />
    </>
  );
}

/** A picture and a number, which jumps when it changes. */
export function Tally<Hud>({
  label,
  children,
  ...reading
}: Reading<Hud, number | string> & { label: string; children: ComponentChildren }) {
  return (
    <span class="tally-mark">
      {children}
      <span class="visually-hidden">{label}</span>
      <Count {...reading} />
    </span>
  );
}

/** Swapping between two names restarts the animation, for far less than a new element costs. */
function Count<Hud>({ hud, read }: Reading<Hud, number | string>) {
  const count = useDerived(hud, read);
  const shown = useRef({ count, isAgain: false });
  if (count !== shown.current.count) shown.current = { count, isAgain: !shown.current.isAgain };
  return (
    <b class={shown.current.isAgain ? "again" : undefined}>
      {typeof count === "number" ? formatNumber(count) : count}
    </b>
  );
}
