import "./loading-bots.css";
import { Icon } from "../../../ui/parts/icon.tsx";
import { arenaText } from "../text/index.ts";

/** Shown while the sandbox, a large download, loads on first use. */
export function LoadingBots() {
  return (
    <p class="loading-bots" role="status">
      <Icon name="robot" />
      {arenaText.loadingBots}
    </p>
  );
}
