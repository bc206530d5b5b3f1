import "../../../../ui/controls/key-hints.css";
import { bindingFor } from "../../../../main/input/keyboard.ts";
import { settings } from "../../../../main/storage/settings.ts";
import { useKeyLabels } from "../../../../ui/hooks/use-key-labels.ts";
import { useObservable } from "../../../../ui/hooks/use-observable.ts";
import { towersText } from "../../text/index.ts";

const STEERING = ["up", "left", "down", "right"] as const;

/** Shows the keys of one set. */
export function CursorKeys({ set, hasAbilities }: { set: number; hasAbilities: boolean }) {
  const { keys } = useObservable(settings);
  const labelOf = useKeyLabels();
  const cap = (key: (typeof STEERING)[number] | "fire" | "boost") => (
    <kbd key={key} class={key}>
      {labelOf(keys[bindingFor(set, key)][0] ?? "")}
    </kbd>
  );
  return (
    <div class="key-hints cursor-keys">
      <span class="hinted">
        <span class="cluster">{STEERING.map(cap)}</span>
        <strong>{towersText.cursor}</strong>
      </span>
      <span class="hinted">
        {cap("fire")}
        <strong>{towersText.choose}</strong>
      </span>
      {hasAbilities && (
        <span class="hinted">
          {cap("boost")}
          <strong>{towersText.ability}</strong>
        </span>
      )}
    </div>
  );
}
