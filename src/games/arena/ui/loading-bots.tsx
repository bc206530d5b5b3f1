import "./loading-bots.css";
import { Icon } from "../../../ui/parts/icon.tsx";
import { arenaText } from "../text/index.ts";

/** Over whatever waits for the sandbox. It is a large download, made when a bot first needs it. */
export function LoadingBots() {
  return (
    <p class="loading-bots" role="status">
      <Icon name="robot" />
      {arenaText.loadingBots}
    </p>
  );
}
