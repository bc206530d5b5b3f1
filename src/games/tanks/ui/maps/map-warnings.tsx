import "./map-warnings.css";
import { useMemo } from "preact/hooks";
import { appText } from "../../../../shared/text/catalogue.ts";
import { capitalised } from "../../../../shared/text/formats.ts";
import { Icon } from "../../../../ui/parts/icon.tsx";
import { findCutOff } from "../../model/editing/diagnostics.ts";
import type { MapDraft } from "../../model/map/draft.ts";
import type { FileWarning } from "../../model/map/problems.ts";
import { describeDiagnostic } from "../../text/map-editing.ts";
import { describeFileWarning } from "../../text/map-problems.ts";

/** A map's cut-off spawns, and the warnings from reading its file. */
export function MapWarnings(props: { draft: MapDraft; ofFile?: readonly FileWarning[] }) {
  const { draft, ofFile = [] } = props;
  const cutOff = useMemo(() => findCutOff(draft), [draft]);
  const lines = [
    ...cutOff.map((diagnostic) => describeDiagnostic(diagnostic, draft.biome)),
    ...ofFile.map((warning) =>
      appText.sentence({ words: capitalised(describeFileWarning(warning)) }),
    ),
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
