import "./seat-shape.css";
import shapes from "../../../generated/icons/players.json";
import { Icon } from "./icon.tsx";

const SHAPES = Object.values(shapes);

/** A seat's shape in its colour, so that colour is never the only sign of a player. */
export function SeatShape({ seat }: { seat: number }) {
  const shape = SHAPES[seat];
  return <span class={`seat-shape player-${seat}`}>{shape && <Icon name={shape} />}</span>;
}
