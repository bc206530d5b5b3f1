/** A map that an import has added, or found here already. */

import { useState } from "preact/hooks";
import icons from "../../../../../generated/icons/editing.json";
import { appText } from "../../../../shared/text/catalogue.ts";
import { useAttempt } from "../../../../ui/hooks/use-attempt.ts";
import { Button } from "../../../../ui/parts/button.tsx";
import { Warning } from "../../../../ui/parts/failure.tsx";
import type { ImportResult } from "../../editor/import-maps.ts";
import { type Replacement, replaceMap } from "../../editor/replace-map.ts";
import type { ImportPlan } from "../../model/editing/plan-import.ts";
import { mapMakerText } from "../../text/index.ts";
import { playMap } from "./map-addresses.ts";
import { nameOf } from "./map-card.tsx";
import { MapPicture } from "./map-picture.tsx";
import { MapWarnings } from "./map-warnings.tsx";

export function ImportedMap({ file, draft, warnings, plan }: ImportResult & { plan: ImportPlan }) {
  const words = mapMakerText.importing;
  const { outcome, earlier } = plan;
  const [replacement, setReplacement] = useState<Replacement | null>(null);
  const { attempt, cause } = useAttempt();
  const map = replacement?.map ?? plan.map;
  const earlierName = earlier && nameOf(earlier.draft);
  const describe = replacement ? words.replaced : words.beside;

  async function toggle(earlierId: string): Promise<void> {
    await replacement?.undo();
    setReplacement(replacement ? null : await replaceMap(earlierId, map.id, draft?.name ?? ""));
  }

  return (
    <div class="arrived">
      <MapPicture draft={map.draft} />
      <p>
        <strong dir="auto">{nameOf(map.draft)}</strong>
        <small dir="auto">{file}</small>
        <small class="outcome" role="status">
          {earlierName ? describe({ name: earlierName }) : words.outcomes[outcome]}
        </small>
      </p>
      <Button
        first
        look="primary"
        icon="play"
        label={appText.play}
        onPress={() => playMap({ map: map.id })}
      />
      <MapWarnings draft={map.draft} ofFile={warnings} />
      {earlier && (
        <Button
          icon={replacement ? icons.undo : icons.copy}
          onPress={() => attempt(() => toggle(earlier.id))}
        >
          {replacement ? words.keepBoth : words.replace}
        </Button>
      )}
      <Warning cause={cause} />
    </div>
  );
}
