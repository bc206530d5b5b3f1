import "./home.css";
import logo from "../../../../generated/pictures/logo.webp";
import { offline } from "../../../main/platform/offline.ts";
import { GAME_IDS } from "../../../shared/games/registry.ts";
import { appText, offlineText } from "../../../shared/text/catalogue.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Button } from "../../parts/button.tsx";
import { Icon } from "../../parts/icon.tsx";
import { MuteButton } from "../../parts/mute-button.tsx";
import { go } from "../../routing/router.ts";
import { GameCard } from "./game-card.tsx";
import { InstallButton } from "./install-button.tsx";

export function Home() {
  const readiness = useObservable(offline);
  return (
    <main class="home">
      <header>
        <h1>
          <img src={logo} alt={appText.title} width={150} height={48} />
        </h1>
        <p>{appText.promise}</p>
      </header>
      <div class="cards">
        {GAME_IDS.map((game, index) => (
          <GameCard key={game} game={game} first={index === 0} />
        ))}
      </div>
      <footer>
        <div class="row">
          <InstallButton />
          <MuteButton />
          <Button icon="settings" label={appText.settings} onPress={() => go("#/settings")} />
        </div>
        <p class={`readiness ${readiness}`} role="status">
          {readiness !== "unavailable" && (
            <>
              <Icon name={readiness === "ready" ? "offline-ready" : "download"} />
              {offlineText.offline[readiness]}
            </>
          )}
        </p>
      </footer>
    </main>
  );
}
