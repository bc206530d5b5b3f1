import { appText, menuText } from "../../../shared/text/catalogue.ts";
import type { GameScope } from "../../game-kit.ts";
import { Legend, LegendEntry } from "../../parts/legend.tsx";
import { Page } from "../../parts/page.tsx";

export function Rules({ kit }: GameScope) {
  const medals = Object.entries(kit.medals);
  return (
    <Page isProse title={menuText.rules}>
      <kit.Rules />
      {medals.length > 0 && (
        <Legend title={appText.medals}>
          {medals.map(([id, medal]) => (
            <LegendEntry key={medal.name} {...medal}>
              <img src={kit.medalPictures[id]} alt="" width={40} height={48} />
            </LegendEntry>
          ))}
        </Legend>
      )}
    </Page>
  );
}
