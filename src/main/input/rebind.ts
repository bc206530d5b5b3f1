import { BINDINGS, type Binding, type Settings } from "../../shared/formats/settings.ts";

/** Escape always pauses and asks, and Tab always moves the focus. */
export function isBindable(code: string): boolean {
  return code !== "" && code !== "Escape" && code !== "Tab";
}

/** Gives `binding` the key. An action that had it, and is left with none, takes the old keys. */
export function rebind(keys: Settings["keys"], binding: Binding, code: string): Settings["keys"] {
  const changed = { ...keys, [binding]: [code] };
  for (const other of BINDINGS) {
    if (other === binding || !keys[other].includes(code)) continue;
    const rest = keys[other].filter((key) => key !== code);
    changed[other] = rest.length > 0 ? rest : keys[binding];
  }
  return changed;
}
