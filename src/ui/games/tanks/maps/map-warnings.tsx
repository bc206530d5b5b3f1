import "./map-warnings.css";
import { useMemo } from "preact/hooks";
import { findCutOff } from "../../../../shared/games/tanks/editing/review.ts";
import type { MapDraft } from "../../../../shared/games/tanks/map/draft.ts";
import type { FileWarning } from "../../../../shared/games/tanks/map/problems.ts";
import { mapMakerText } from "../../../../shared/text/catalogue.ts";
import { Icon } from "../../../parts/icon.tsx";

/** What the editor would point out in gold, and what was guessed or left out in the map's file. */
export function MapWarnings(props: { draft: MapDraft; ofFile?: readonly FileWarning[] }) {
  const { draft, ofFile = [] } = props;
  const cutOff = useMemo(() => findCutOff(draft), [draft]);
  const lines = [
    ...cutOff.map((remark) => mapMakerText.remark(remark, draft.biome)),
    ...ofFile.map(mapMakerText.importing.fileWarningSentence),
  ];
  if (lines.length === 0) return null;
  return (
    <div class="map-warnings" role="status">
      <Icon name="warning" />
      <ul>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
