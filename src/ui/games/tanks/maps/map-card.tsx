import "../../../screens/menu/levels.css";
import "./map-card.css";
import { countEnemies } from "../../../../shared/games/tanks/level.ts";
import { checkDraft } from "../../../../shared/games/tanks/map/check-draft.ts";
import type { MapDraft } from "../../../../shared/games/tanks/map/draft.ts";
import { appText, mapMakerText } from "../../../../shared/text/catalogue.ts";
import { Button } from "../../../parts/button.tsx";
import { MapPicture } from "./map-picture.tsx";

export function nameOf(draft: MapDraft): string {
  return draft.name.trim() || mapMakerText.unnamed;
}

export function factsOf(draft: MapDraft): string {
  const { size, enemyCount } = mapMakerText;
  // On a narrow card the count stays with its noun.
  const enemies = enemyCount(countEnemies(draft.mix)).replace(" ", "\u00a0");
  return `${size(draft.width, draft.height)} · ${enemies}`;
}

interface CardProps {
  /** Missing while it loads. */
  draft?: MapDraft;
  first?: boolean;
  /** Where every card would say the same. */
  hidesFacts?: boolean;
  onPress(draft: MapDraft): void;
}

export function MapCard({ draft, first, hidesFacts, onPress }: CardProps) {
  return (
    <Button
      look="level map-card"
      first={first}
      label={draft ? undefined : appText.loading}
      onPress={() => draft && onPress(draft)}
    >
      <MapPicture draft={draft} />
      <bdi class="name">{draft && nameOf(draft)}</bdi>
      {!hidesFacts && <small>{draft && factsOf(draft)}</small>}
      {draft && !checkDraft(draft).ok && <span class="number">{mapMakerText.unfinished}</span>}
    </Button>
  );
}
