/** Loading and error states. */

import type { Cause } from "../../main/failure.ts";
import { appText, describeFormatProblem } from "../../shared/text/catalogue.ts";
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

function describeCause(cause: Cause): string {
  if (cause.kind !== "refused") return appText.failure[cause.kind];
  return appText.failure.refused(cause.problems.map(describeFormatProblem));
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
        {describeCause(cause)}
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
