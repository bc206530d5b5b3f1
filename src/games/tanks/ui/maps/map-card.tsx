import "../../../../ui/screens/menu/levels.css";
import "./map-card.css";
import { useMemo } from "preact/hooks";
import { appText } from "../../../../shared/text/catalogue.ts";
import { Button } from "../../../../ui/parts/button.tsx";
import { diagnose } from "../../model/editing/diagnostics.ts";
import { splitNumber } from "../../model/editing/own-map.ts";
import { countEnemies } from "../../model/level.ts";
import type { MapDraft } from "../../model/map/draft.ts";
import { mapMakerText } from "../../text/index.ts";
import { MapPicture } from "./map-picture.tsx";

export function nameOf(draft: MapDraft): string {
  return draft.name.trim() || mapMakerText.unnamed;
}

export function summaryOf(draft: MapDraft): string {
  const { size, enemyCount } = mapMakerText;
  // On a narrow card the count stays with its noun.
  const enemies = enemyCount({ count: countEnemies(draft.mix) }).replace(" ", "\u00a0");
  return `${size({ width: draft.width, height: draft.height })} · ${enemies}`;
}

interface CardProps {
  /** Missing while it loads. */
  draft?: MapDraft;
  first?: boolean;
  /** Hides the size and enemy count. */
  hidesFacts?: boolean;
  onPress(draft: MapDraft): void;
}

export function MapCard({ draft, first, hidesFacts, onPress }: CardProps) {
  const [diagnostic] = useMemo(() => (draft ? diagnose(draft) : []), [draft]);
  const [stem, ending] = splitNumber(draft ? nameOf(draft) : "");
  return (
    <Button
      look="level map-card"
      first={first}
      label={draft ? undefined : appText.loading}
      onPress={() => draft && onPress(draft)}
    >
      <MapPicture draft={draft} />
      <bdi class="name">
        <span>{stem}</span>
        {ending}
      </bdi>
      {!hidesFacts && <small>{draft && summaryOf(draft)}</small>}
      {diagnostic?.stopsPlay && <span class="number">{mapMakerText.unfinished}</span>}
      {diagnostic && !diagnostic.stopsPlay && (
        <span class="number doubt">{mapMakerText.cutOff}</span>
      )}
    </Button>
  );
}
