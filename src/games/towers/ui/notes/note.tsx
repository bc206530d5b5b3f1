import "./note.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Field } from "../../model/ground.ts";
import { noteRow } from "./hint-placement.ts";

interface NoteProps {
  map: Field;
  /** The selected cells, which the note should not cover. */
  chosen?: readonly number[];
  /** About how many rows of the map it covers. */
  depth?: number;
  look?: string;
  role?: "status" | "alert";
  children: ComponentChildren;
}

/** A few words over the map, where they hide least of it whichever way it is turned. */
export function Note({ map, chosen = [], depth = 1, look = "", ...props }: NoteProps) {
  const style = useMemo(() => {
    const upright = noteRow(map, false, chosen, depth) / (map.height - depth);
    const turned = noteRow(map, true, chosen, depth) / (map.width - depth);
    const [tall, wide] = map.width > map.height ? [turned, upright] : [upright, turned];
    return { "--when-tall": tall, "--when-wide": wide };
  }, [map, depth, chosen.join()]);
  return <p class={`field-hint map-note ${look}`} role="status" style={style} {...props} />;
}
