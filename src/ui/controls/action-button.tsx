import { useLayoutEffect, useRef } from "preact/hooks";
import { trackPointers } from "../../main/input/track-pointers.ts";
import { type AnyIcon, Icon } from "../parts/icon.tsx";
import { type ControlProps, Zone } from "./zone.tsx";

interface ActionButtonProps extends ControlProps {
  action: string;
  icon: AnyIcon;
}

export function ActionButton({ action, icon, ...props }: ActionButtonProps) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!element.current) return;
    return trackPointers(element.current, (finger) => props.hold(finger && action));
  }, [action]);
  return (
    <Zone {...props} look="action" element={element}>
      <span class="cap">
        <Icon name={icon} />
      </span>
    </Zone>
  );
}
