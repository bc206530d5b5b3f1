import { useLayoutEffect, useRef } from "preact/hooks";
import { followFingers } from "../../main/input/fingers.ts";
import { Icon, type IconName } from "../parts/icon.tsx";
import { type ControlProps, Zone } from "./zone.tsx";

/** Each action that has a button has an icon of the same name. */
export function ActionButton({ action, ...props }: ControlProps & { action: string }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!element.current) return;
    return followFingers(element.current, (finger) => props.hold(finger && action));
  }, [action]);
  return (
    <Zone {...props} look="action" element={element}>
      <span class="cap">
        <Icon name={action as IconName} />
      </span>
    </Zone>
  );
}
