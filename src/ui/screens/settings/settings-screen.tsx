import { appText } from "../../../shared/text/catalogue.ts";
import type { GameScope } from "../../game-kit.ts";
import { Page } from "../../parts/page.tsx";
import { BackupSection } from "./backup-section.tsx";
import { GameOptions } from "./game-options.tsx";
import { SettingsForm } from "./settings-form.tsx";

export function SettingsScreen({ scope }: { scope?: GameScope }) {
  return (
    <Page title={appText.settings}>
      <div class="columns">
        <SettingsForm>{scope && <GameOptions {...scope} />}</SettingsForm>
        <BackupSection />
      </div>
    </Page>
  );
}
