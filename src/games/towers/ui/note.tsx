import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Field } from "../model/road.ts";
import { quietRow } from "./landmarks.ts";

interface NoteProps {
  map: Field;
  /** The cells that are being worked on. */
  chosen?: readonly number[];
  look?: string;
  role?: "status" | "alert";
  children: ComponentChildren;
}

/** A few words over the map, clear of its gates and castle whichever way it is turned. */
export function Note({ map, chosen = [], look = "", role = "status", children }: NoteProps) {
  const style = useMemo(() => {
    const upright = quietRow(map, false, chosen) / (map.height - 1);
    const turned = quietRow(map, true, chosen) / (map.width - 1);
    const [tall, wide] = map.width > map.height ? [turned, upright] : [upright, turned];
    return { "--when-tall": tall, "--when-wide": wide };
  }, [map, chosen.join()]);
  return (
    <p class={`field-hint map-note ${look}`} {...{ role, style }}>
      {children}
    </p>
  );
}
