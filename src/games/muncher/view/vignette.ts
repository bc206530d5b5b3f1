import type { Layer } from "../../../main/render/painter.ts";

/** Red, green and blue. */
const NIGHT = "12 20 56";

export function drawVignette({ context, whole }: Layer): void {
  const [, , width, height] = whole;
  const middle = [width / 2, height / 2] as const;
  const dusk = context.createRadialGradient(...middle, 40, ...middle, Math.hypot(...middle));
  dusk.addColorStop(0, `rgb(${NIGHT} / 0)`);
  dusk.addColorStop(1, `rgb(${NIGHT} / 0.36)`);
  context.globalAlpha = 1;
  context.fillStyle = dusk;
  context.fillRect(...whole);
}
