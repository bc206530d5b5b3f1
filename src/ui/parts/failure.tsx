/** Loading and error states. */

import { type Cause, downloaded } from "../../main/failure.ts";
import type { FormatProblem } from "../../shared/formats/problems.ts";
import { appText } from "../../shared/text/catalogue.ts";
import { useTask } from "../hooks/use-task.ts";
import { goUp } from "../routing/router.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Icon } from "./icon.tsx";

/** Trying again would change nothing. */
const FINAL: Cause["kind"][] = [
  "refused",
  "missing",
  "missing-file",
  "unfinished-map",
  "too-long",
  "backup-too-large",
];

/** Few players meet one, so its sentences are not in the first download. */
function Refusal({ problems }: { problems: readonly FormatProblem[] }) {
  const { value: text, cause } = useTask(() =>
    downloaded(import("../../shared/text/format-problems.ts")),
  );
  if (cause) return appText.failure.download;
  return (
    text &&
    appText.failure.refused({ reasons: problems.map(text.describeFormatProblem).join("; ") })
  );
}

export function Loading() {
  return (
    <div class="loading" role="status" aria-label={appText.loading}>
      <Icon name="stick" />
    </div>
  );
}

export function Warning({ cause }: { cause: Cause | null }) {
  return (
    cause && (
      <p class="warning" role="alert">
        <Icon name="warning" />
        {cause.kind === "refused" ? (
          <Refusal problems={cause.problems} />
        ) : (
          appText.failure[cause.kind]
        )}
      </p>
    )
  );
}

interface FailureProps {
  cause: Cause;
  retry?: string;
  onRetry?(): void;
}

export function FailureDialog({ cause, retry = appText.failure.retry, onRetry }: FailureProps) {
  const isFinal = FINAL.includes(cause.kind);
  // A browser remembers that a module failed to load, until the page is reloaded.
  const again = (cause.kind !== "download" && onRetry) || (() => location.reload());
  return (
    <Dialog title={appText.failure.title} onClose={() => goUp()}>
      <Warning cause={cause} />
      <div class="row">
        <Button first={isFinal} icon="back" onPress={() => goUp()}>
          {appText.back}
        </Button>
        {!isFinal && (
          <Button first look="primary" icon="retry" onPress={again}>
            {retry}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

/** What to show in place of something that is not here yet. */
export function Pending({ cause, onRetry }: Partial<FailureProps>) {
  return cause ? <FailureDialog cause={cause} onRetry={onRetry} /> : <Loading />;
}

/** For when not even the words for a failure could be downloaded. */
export function Reload() {
  return (
    <div class="loading">
      <Button look="primary" icon="retry" label="Reload" onPress={() => location.reload()} />
    </div>
  );
}
