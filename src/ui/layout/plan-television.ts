import type { Layout, LayoutInput } from "./layout.ts";
import { planLayout } from "./plan-layout.ts";
import { fitInside, type Rectangle } from "./rectangle.ts";

const SMALLEST = { width: 1080, height: 600 };

/** A TV is read from across a room, so it gets a tablet's layout, enlarged in steps of a quarter. */
export function planTelevision(input: LayoutInput): Layout {
  const times = Math.min(input.width / SMALLEST.width, input.height / SMALLEST.height);
  const hudScale = Math.floor(4 * times) / 4;
  if (hudScale <= 1) return planLayout(input);
  const plan = planLayout({
    ...input,
    width: input.width / hudScale,
    height: input.height / hudScale,
  });
  const enlarge = ({ left, top, width, height }: Rectangle) => ({
    left: left * hudScale,
    top: top * hudScale,
    width: width * hudScale,
    height: height * hudScale,
  });
  return {
    field: fitInside(enlarge(plan.field), input, 0),
    status: enlarge(plan.status),
    pause: enlarge(plan.pause),
    seats: plan.seats.map(({ panel, controlAreas: areas, turns }) => ({
      panel: panel && enlarge(panel),
      controlAreas: areas && {
        stick: enlarge(areas.stick),
        buttons: enlarge(areas.buttons),
        both: areas.both && enlarge(areas.both),
      },
      turns,
    })),
    hudScale,
  };
}
