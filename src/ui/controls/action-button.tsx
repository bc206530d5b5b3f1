import { useLayoutEffect, useRef } from "preact/hooks";
import { followFingers } from "../../main/input/fingers.ts";
import { Icon, type IconName } from "../parts/icon.tsx";
import { type ControlProps, Zone } from "./zone.tsx";

interface ActionButtonProps extends ControlProps {
  action: string;
  icon: IconName;
}

export function ActionButton({ action, icon, ...props }: ActionButtonProps) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!element.current) return;
    return followFingers(element.current, (finger) => props.hold(finger && action));
  }, [action]);
  return (
    <Zone {...props} look="action" element={element}>
      <span class="cap">
        <Icon name={icon} />
      </span>
    </Zone>
  );
}
