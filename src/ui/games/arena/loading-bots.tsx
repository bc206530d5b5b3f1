import "./loading-bots.css";
import { arenaText } from "../../../shared/text/catalogue.ts";
import { Icon } from "../../parts/icon.tsx";

/** Over whatever waits for the sandbox. It is a large download, made when a bot first needs it. */
export function LoadingBots() {
  return (
    <p class="loading-bots" role="status">
      <Icon name="robot" />
      {arenaText.loadingBots}
    </p>
  );
}
