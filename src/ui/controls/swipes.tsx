import { useLayoutEffect, useRef } from "preact/hooks";
import type { Controls } from "../../main/input/controls.ts";
import { listenToSwipes } from "../../main/input/swipes.ts";
import { nearestSeat } from "../layout/arrange-controls.ts";
import type { Layout } from "../layout/layout.ts";

/** Makes the whole board steer by swipe. Of several people, each has the part nearest to them. */
export function Swipes({ controls, layout }: { controls: Controls; layout: Layout }) {
  const marker = useRef<HTMLSpanElement>(null);
  const seats = useRef(layout.seats);
  seats.current = layout.seats;
  useLayoutEffect(() => {
    const board = marker.current?.parentElement;
    if (!board) return;
    return listenToSwipes(board, {
      playerAt: (x, y) => nearestSeat(seats.current, x, y),
      onDirection: (player, finger, direction) =>
        controls.hold(player, `swipe-${finger}`, direction),
    });
  }, [controls]);
  return <span ref={marker} hidden />;
}
