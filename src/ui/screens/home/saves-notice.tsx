/** What the home screen says when saves are at risk, or may have been left behind in Safari. */

import { isAppleApp, isSafariTab } from "../../../main/platform/apple.ts";
import { installMethod } from "../../../main/platform/install.ts";
import { isStorageKept } from "../../../main/storage/persistence.ts";
import { appText } from "../../../shared/text/catalogue.ts";
import { useHasSaves } from "../../hooks/use-has-saves.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Lazy } from "../../parts/lazy.tsx";

function useIsAtRisk(): boolean {
  const hasSaves = useHasSaves();
  return useObservable(isStorageKept) === false && hasSaves;
}

export function SavesNotice() {
  const isAtRisk = useIsAtRisk();
  if (isAppleApp) return <Lazy load={loadPasteOffer} />;
  return isSafariTab && isAtRisk ? <Lazy load={loadSafariWarning} /> : null;
}

/** Other browsers refuse most tabs too, but evict only for lack of space. That needs no alarm. */
export function EvictionNote() {
  const isAtRisk = useIsAtRisk();
  const isTab = useObservable(installMethod) !== "installed";
  return isAtRisk && isTab && !isSafariTab ? (
    <small class="eviction-note">{appText.mayBeErased}</small>
  ) : null;
}

async function loadPasteOffer() {
  const { PasteOffer } = await import("./paste-saves.tsx");
  return <PasteOffer />;
}

async function loadSafariWarning() {
  const { SafariWarning } = await import("./safari-warning.tsx");
  return <SafariWarning />;
}
