import "./home.css";
import logo from "../../../../generated/pictures/logo.webp";
import { GAME_IDS } from "../../../games/registry.ts";
import { appText } from "../../../shared/text/catalogue.ts";
import { Button } from "../../parts/button.tsx";
import { Logo } from "../../parts/logo.tsx";
import { MuteButton } from "../../parts/mute-button.tsx";
import { JOIN } from "../../routing/addresses.ts";
import { go } from "../../routing/router.ts";
import { HomeCard } from "./home-card.tsx";
import { InstallButton } from "./install-button.tsx";
import { LanguageButton } from "./language-button.tsx";
import { Readiness } from "./readiness.tsx";
import { EvictionNote, SavesNotice } from "./saves-notice.tsx";

export function Home() {
  return (
    <main class="home">
      <header>
        <h1>
          <Logo
            src={logo}
            title={appText.title}
            lettering="Pocket Arcade"
            width={150}
            height={48}
          />
        </h1>
        <p>{appText.promise}</p>
        <Readiness />
      </header>
      <SavesNotice />
      <div class="cards" style={{ "--games": GAME_IDS.length }}>
        {GAME_IDS.map((game, index) => (
          <HomeCard key={game} game={game} first={index === 0} />
        ))}
      </div>
      <footer>
        <div class="row">
          <Button icon="people" onPress={() => go(JOIN)}>
            {appText.join}
          </Button>
          <InstallButton />
          <LanguageButton />
          <MuteButton />
          <Button icon="settings" label={appText.settings} onPress={() => go("#/settings")} />
        </div>
        <EvictionNote />
      </footer>
    </main>
  );
}
