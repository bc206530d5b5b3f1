import "./map-warnings.css";
import { useMemo } from "preact/hooks";
import { Icon } from "../../../../ui/parts/icon.tsx";
import { findCutOff } from "../../model/editing/review.ts";
import type { MapDraft } from "../../model/map/draft.ts";
import type { FileWarning } from "../../model/map/problems.ts";
import { mapMakerText } from "../../text/index.ts";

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
