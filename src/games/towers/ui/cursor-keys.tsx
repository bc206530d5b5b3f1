import "../../../ui/controls/key-hints.css";
import { settings } from "../../../main/storage/settings.ts";
import { useKeyLabels } from "../../../ui/hooks/use-key-labels.ts";
import { useObservable } from "../../../ui/hooks/use-observable.ts";
import { towersText } from "../text/index.ts";

const STEERING = ["up", "left", "down", "right"] as const;

/** Shows a player's key bindings. */
export function CursorKeys({ player }: { player: number }) {
  const { keys } = useObservable(settings);
  const labelOf = useKeyLabels();
  const cap = (key: (typeof STEERING)[number] | "fire") => (
    <kbd key={key} class={key}>
      {labelOf(keys[`${player === 0 ? "p1" : "p2"}-${key}`][0] ?? "")}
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
    </div>
  );
}
