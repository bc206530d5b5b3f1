import "./field-captions.css";
import type { ComponentChildren } from "preact";
import { isFaceToFace, type Layout } from "./layout.ts";
import { Place } from "./place.tsx";

/** Words over the field. Face to face, each side gets a copy in its own half, turned its way. */
export function FieldCaptions(props: { layout: Layout; children: ComponentChildren }) {
  const { field, seats } = props.layout;
  const isDuplicated = isFaceToFace(seats);
  const isSideways = seats.some(({ turns }) => turns % 2 === 1);
  const edges = new Set(seats.flatMap(({ controlAreas, turns }) => (controlAreas ? turns : [])));
  const look = `captions ${isDuplicated ? "facing" : ""} ${isSideways ? "sideways" : ""}`;
  return (
    <>
      {(isDuplicated ? [...edges] : [0]).map((turns, copy) => (
        <Place key={copy} at={field} turns={turns} look={look} isCopy={copy > 0}>
          {props.children}
        </Place>
      ))}
    </>
  );
}
