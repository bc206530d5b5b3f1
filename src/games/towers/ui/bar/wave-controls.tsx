import "./wave-controls.css";
import building from "../../../../../generated/icons/building.json";
import { Button, type ButtonProps } from "../../../../ui/parts/button.tsx";
import { Icon } from "../../../../ui/parts/icon.tsx";
import type { TowerHud } from "../../model/snapshot.ts";
import { towersText } from "../../text/index.ts";
import type { BarButton } from "../input/selection.ts";
import { Sprite } from "../sprite.ts";

interface WaveControlsProps {
  hud: TowerHud;
  speed: number;
  propsOf(button: BarButton, look: string): ButtonProps;
}

/** Start, the planning pause and the speed. */
export function WaveControls({ hud, speed, propsOf }: WaveControlsProps) {
  const { next, hasStarted, isPlanning } = hud;
  // Highlight Start only once a tower has been built.
  const isHighlighted = next?.isReady && (hasStarted || hud.towers.length > 0);
  const look = isHighlighted ? "call primary" : next?.isReady ? "call" : "call idle";
  return (
    <div class="wave-controls">
      {/* A second tap on Start would call the next wave early. */}
      <Button {...propsOf("start", look)} once>
        <span class="call-face">
          <Icon name={next ? "play" : "flag"} />
          <span class="heading">
            {!next ? towersText.lastWave : hasStarted ? towersText.callWave : towersText.start}
          </span>
          {next?.seconds ? <small>{towersText.seconds({ seconds: next.seconds })}</small> : null}
          {next?.bonus ? (
            <small class="bonus">
              <Sprite name="coin" />
              {towersText.bonus({ coins: next.bonus })}
            </small>
          ) : null}
        </span>
      </Button>
      <Button
        {...propsOf("plan", "plan square tile")}
        icon={building.plan}
        label={towersText.plan}
        pressed={isPlanning}
      >
        {towersText.planInShort}
      </Button>
      <Button
        {...propsOf("speed", `speed square tile ${speed > 1 ? "hurried" : ""}`)}
        icon="fast"
        label={towersText.speed({ speed })}
      >
        {towersText.times({ speed })}
      </Button>
    </div>
  );
}
