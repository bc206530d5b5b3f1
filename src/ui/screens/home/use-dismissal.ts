import { useState } from "preact/hooks";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Whether a notice was put away within the last `days`, and the function that puts it away. */
export function useDismissal(name: string, days: number): [boolean, () => void] {
  const key = `pocket-arcade.dismissed.${name}`;
  const [isDismissed, setDismissed] = useState(() => {
    const time = unlessDenied(() => localStorage.getItem(key));
    return Boolean(time) && Date.now() - Number(time) < days * DAY_MS;
  });
  const dismiss = () => {
    setDismissed(true);
    unlessDenied(() => localStorage.setItem(key, String(Date.now())));
  };
  return [isDismissed, dismiss];
}

function unlessDenied<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
