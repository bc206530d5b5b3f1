import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Observable } from "../../main/observable.ts";

const comparable = (part: unknown) => (typeof part === "object" ? JSON.stringify(part) : part);

/** Renders again only when the part that `derive` takes has changed. The part must be plain data. */
export function useDerived<Whole, Part>(
  observable: Observable<Whole>,
  derive: (whole: Whole) => Part,
): Part {
  const part = derive(observable.value);
  const shown = comparable(part);
  const [, render] = useState({});
  const check = useRef<() => void>(undefined);
  check.current = () => {
    if (!Object.is(comparable(derive(observable.value)), shown)) render({});
  };
  useLayoutEffect(() => {
    check.current?.();
    return observable.subscribe(() => check.current?.());
  }, [observable]);
  return part;
}
