import "./map-sheet.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { appText } from "../../../../shared/text/catalogue.ts";
import { Button } from "../../../../ui/parts/button.tsx";
import { Icon } from "../../../../ui/parts/icon.tsx";
import { DifficultyChoice, PartyChoice } from "../../../../ui/screens/menu/round-choices.tsx";
import { diagnose } from "../../model/editing/diagnostics.ts";
import type { MapDraft } from "../../model/map/draft.ts";
import { describeDiagnostic } from "../../text/map-editing.ts";
import { summaryOf } from "./map-card.tsx";
import { MapPicture } from "./map-picture.tsx";
import { MapWarnings } from "./map-warnings.tsx";

interface SheetProps {
  draft: MapDraft;
  onPlay(): void;
  /** More buttons. */
  children: ComponentChildren;
}

/** A map's picture, and the choices for playing it or the reasons why it cannot be played yet. */
export function MapSheet({ draft, onPlay, children }: SheetProps) {
  const problems = useMemo(
    () => diagnose(draft).filter((diagnostic) => diagnostic.stopsPlay),
    [draft],
  );
  return (
    <div class="map-sheet">
      <MapWarnings draft={draft} />
      <figure>
        <MapPicture draft={draft} />
        <figcaption>
          <small>{summaryOf(draft)}</small>
        </figcaption>
      </figure>
      <div class="stack">
        {problems.length > 0 ? (
          <p class="warning">
            <Icon name="warning" />
            {problems.map((each) => describeDiagnostic(each, draft.biome)).join(" ")}
          </p>
        ) : (
          <>
            <Button first look="primary large" icon="play" onPress={onPlay}>
              {appText.play}
            </Button>
            <PartyChoice game="tanks" />
            <DifficultyChoice game="tanks" />
          </>
        )}
        {children}
      </div>
    </div>
  );
}
