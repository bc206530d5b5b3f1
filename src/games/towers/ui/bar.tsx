import { Button } from "../../../ui/parts/button.tsx";
import type { TowerHud } from "../model/snapshot.ts";
import { towersText } from "../text/index.ts";
import { BAR_BUTTONS, type BarButton, type InputController } from "./input-controller.ts";
import { Sprite } from "./sprite.ts";

interface BarProps {
  controller: InputController;
  hud: TowerHud;
  speed: number;
  player: number;
  /** The button that the cursor is on. */
  cursor: number | null;
}

/** The Start button with a preview of the next wave, the planning pause, and the speed. */
export function Bar({ controller, hud, speed, player, cursor }: BarProps) {
  const { next, wave, isPlanning } = hud;
  // Highlight Start only once a tower has been built.
  const isHighlighted = next?.isReady && (wave > 0 || hud.towers.length > 0);
  const common = (button: BarButton, look: string) => ({
    look: `${look} ${BAR_BUTTONS[cursor ?? -1] === button ? "under-cursor" : ""}`,
    control: `p${controller.seatOf(player) + 1}-${button}`,
    // A second tap on Start would call the next wave early.
    once: button === "start",
    onPress: () => controller.press(player, button),
  });
  return (
    <div class="wave-controls">
      <Button
        {...common("start", isHighlighted ? "call primary" : next?.isReady ? "call" : "call idle")}
      >
        <span class="heading">
          {!next ? towersText.lastWave : !hud.hasStarted ? towersText.start : towersText.callWave}
          {next?.seconds ? <small>{towersText.seconds({ seconds: next.seconds })}</small> : null}
          {next?.bonus ? (
            <small>
              <Sprite name="coin" />
              {towersText.bonus({ coins: next.bonus })}
            </small>
          ) : null}
        </span>
        <span class="coming">
          {!next && towersText.enemiesLeft({ count: hud.enemiesLeft })}
          {next?.enemies.map(({ kind, count }) => (
            <span
              key={kind}
              role="img"
              aria-label={towersText.counted({ name: towersText.enemies[kind].name, count })}
            >
              <Sprite name={`icon-enemy-${kind}`} />
              {count}
            </span>
          ))}
        </span>
      </Button>
      <Button
        {...common("plan", "square tile")}
        icon="plan"
        label={towersText.plan}
        pressed={isPlanning}
      >
        {towersText.planInShort}
      </Button>
      <Button
        {...common("speed", `square tile ${speed > 1 ? "hurried" : ""}`)}
        icon="fast"
        label={towersText.speed({ speed })}
      >
        {towersText.times({ speed })}
      </Button>
    </div>
  );
}
