import { type Field, isRoad } from "../../model/ground.ts";

/** A tiny map with one cell marked, which tells towers of one kind apart. report.css turns it. */
export function Locator({ map, cell }: { map: Field; cell: number }) {
  const { width, height, ground } = map;
  const square = (cell: number) => `M${cell % width} ${Math.floor(cell / width)}h1v1h-1z`;
  const road = [...ground.join("")].map((one, cell) => (isRoad(one) ? square(cell) : ""));
  return (
    <svg
      class={`locator ${width > height ? "wide" : "tall"}`}
      viewBox={`0 0 ${width} ${height}`}
      aria-hidden="true"
    >
      <rect width={width} height={height} />
      <path class="road" d={road.join("")} />
      <path class="spot" d={square(cell)} />
    </svg>
  );
}
