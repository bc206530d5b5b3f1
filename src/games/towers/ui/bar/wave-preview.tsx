import "./wave-preview.css";
import { useRef } from "preact/hooks";
import { formatList } from "../../../../shared/text/formats.ts";
import { Button, type ButtonProps } from "../../../../ui/parts/button.tsx";
import type { EnemyKind } from "../../model/kinds.ts";
import type { TowerHud } from "../../model/snapshot.ts";
import { towersText } from "../../text/index.ts";
import type { InputController } from "../input/input-controller.ts";
import { Sprite } from "../sprite.ts";

interface WavePreviewProps {
  controller: InputController;
  hud: TowerHud;
  button: ButtonProps;
}

/**
 * The next wave's enemies. They are too small to be a button each, so a tap shows the card of the
 * one that it hits, and any other tap or press shows the next.
 */
export function WavePreview({ controller, hud, button }: WavePreviewProps) {
  const touched = useRef<EnemyKind | undefined>(undefined);
  const enemies = hud.next?.enemies;
  if (!enemies) {
    return (
      <div class="preview-place">
        <p class="enemies-left">{towersText.enemiesLeft({ count: hud.enemiesLeft })}</p>
      </div>
    );
  }
  const inspected = controller.inspected.value;
  const shown = inspected?.wave === hud.wave + 1 ? inspected.kind : null;
  const names = enemies.map(({ kind, count }) =>
    towersText.counted({ name: towersText.enemies[kind].name, count }),
  );
  const show = () => {
    controller.preview(touched.current);
    touched.current = undefined;
  };
  return (
    <div class="preview-place" style={{ "--kinds": enemies.length }}>
      <Button {...button} label={towersText.coming({ names: formatList(names) })} onPress={show}>
        {enemies.map(({ kind, count }) => (
          <span
            key={kind}
            class={kind === shown ? "shown" : ""}
            onPointerDown={() => {
              touched.current = kind;
            }}
          >
            <Sprite name={`icon-enemy-${kind}`} />
            <b>{count}</b>
          </span>
        ))}
      </Button>
    </div>
  );
}
