import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Field } from "../model/ground.ts";
import { noteRow } from "./hint-placement.ts";

interface NoteProps {
  map: Field;
  /** The selected cells, which the note should not cover. */
  chosen?: readonly number[];
  look?: string;
  role?: "status" | "alert";
  children: ComponentChildren;
}

/** A few words over the map, clear of its gates and castle whichever way it is turned. */
export function Note({ map, chosen = [], look = "", role = "status", children }: NoteProps) {
  const style = useMemo(() => {
    const upright = noteRow(map, false, chosen) / (map.height - 1);
    const turned = noteRow(map, true, chosen) / (map.width - 1);
    const [tall, wide] = map.width > map.height ? [turned, upright] : [upright, turned];
    return { "--when-tall": tall, "--when-wide": wide };
  }, [map, chosen.join()]);
  return (
    <p class={`field-hint map-note ${look}`} {...{ role, style }}>
      {children}
    </p>
  );
}
