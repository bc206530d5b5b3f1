import {
  BINDINGS,
  type Binding,
  DEFAULT_KEYS,
  withBindableKeys,
} from "../../shared/formats/bindable-keys.ts";
import type { Settings } from "../../shared/formats/settings.ts";

/** Gives `binding` the key. An action that had it, and is left with none, takes the old keys if it can. */
export function rebind(keys: Settings["keys"], binding: Binding, code: string): Settings["keys"] {
  const changed = { ...keys, [binding]: [code] };
  for (const other of BINDINGS) {
    if (other === binding || !keys[other].includes(code)) continue;
    const rest = keys[other].filter((key) => key !== code);
    changed[other] = rest.length > 0 ? rest : keys[binding];
  }
  return withBindableKeys(changed, DEFAULT_KEYS);
}
