import type { ComponentChildren } from "preact";
import building from "../../../../generated/icons/building.json";
import { update } from "../../../main/platform/update-offer.ts";
import { appText, onlineText } from "../../../shared/text/catalogue.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { useTask } from "../../hooks/use-task.ts";
import { Button } from "../../parts/button.tsx";

async function check(): Promise<"checked" | "uncached"> {
  if (!navigator.serviceWorker?.controller) return "uncached";
  const { checkForUpdate } = await import("../../../main/platform/updates.ts");
  await checkForUpdate();
  return "checked";
}

/** Neither device can tell which is the older, so each looks. `children` show if none is found. */
export function UpdateOffer({ children }: { children?: ComponentChildren }) {
  const words = onlineText.update;
  const apply = useObservable(update);
  const { value, cause } = useTask(check);
  if (apply) {
    return (
      <Button look="primary" icon={building.upgrade} onPress={apply}>
        {appText.update.apply}
      </Button>
    );
  }
  // With no service worker, a reload brings whatever the site now holds.
  if (value === "uncached" || cause) {
    return (
      <Button look="primary" icon="retry" onPress={() => location.reload()}>
        {words.reload}
      </Button>
    );
  }
  return (
    <>
      <small role="status">{value ? words.isNewest : words.checking}</small>
      {value && children}
    </>
  );
}
