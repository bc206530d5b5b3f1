import { useState } from "preact/hooks";
import { withLocalStorage } from "../../../main/storage/local-storage.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Whether a notice was dismissed within the last `days`, and a function to dismiss it. */
export function useDismissal(name: string, days: number): [boolean, () => void] {
  const key = `pocket-arcade.dismissed.${name}`;
  const [isDismissed, setDismissed] = useState(() => {
    const time = withLocalStorage((storage) => storage.getItem(key));
    return Boolean(time) && Date.now() - Number(time) < days * DAY_MS;
  });
  const dismiss = () => {
    setDismissed(true);
    withLocalStorage((storage) => storage.setItem(key, String(Date.now())));
  };
  return [isDismissed, dismiss];
}
