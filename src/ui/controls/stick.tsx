import { useLayoutEffect, useRef } from "preact/hooks";
import { attachPad } from "../../main/input/direction-pad.ts";
import { attachStick } from "../../main/input/stick.ts";
import { DIRECTION_NAMES, type DirectionName } from "../../shared/actions.ts";
import type { Settings } from "../../shared/formats/settings.ts";
import { Icon } from "../parts/icon.tsx";
import { type ControlProps, Zone } from "./zone.tsx";

interface StickProps extends ControlProps {
  kind: Settings["stickKind"];
  isSideways: boolean;
}

export function Stick({ kind, isSideways, ...props }: StickProps) {
  const element = useRef<HTMLDivElement>(null);
  const { size, at } = props;
  useLayoutEffect(() => {
    const zone = element.current;
    if (!zone) return;
    const onDirection = (direction: DirectionName | null) => {
      zone.dataset.direction = direction ?? "";
      props.hold(direction);
    };
    const attach = kind === "pad" ? attachPad : attachStick;
    return attach(zone, { floating: kind === "floating", isSideways, size, onDirection });
  }, [kind, size, at.left, at.top, at.width, at.height]);

  return (
    <Zone {...props} look={`stick ${kind} ${isSideways ? "sideways" : ""}`} element={element}>
      <span class="base">
        {(isSideways ? (["left", "right"] as const) : DIRECTION_NAMES).map((direction) => (
          <span key={direction} class={`arm ${direction}`}>
            <Icon name={direction} />
          </span>
        ))}
      </span>
    </Zone>
  );
}
