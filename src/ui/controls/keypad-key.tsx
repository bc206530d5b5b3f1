import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { trackPointers } from "../../main/input/track-pointers.ts";
import { type ControlProps, Zone } from "./zone.tsx";

/** Art pixels across a key's face, margins included. */
const FACE = 24;

/** It answers as the finger lands, not as it lifts. */
export function KeypadKey(props: ControlProps & { onPress(): void; children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const zone = element.current;
    if (!zone) return;
    zone.addEventListener("pointerdown", props.onPress);
    return trackPointers(zone, () => undefined);
  }, []);
  return (
    <Zone {...props} isHinted={false} look="keypad-key" element={element}>
      <span style={{ "--zoom": Math.max(Math.floor(props.size / FACE), 2) }}>{props.children}</span>
    </Zone>
  );
}
