import { useLayoutEffect, useState } from "preact/hooks";
import type { Observable } from "../../../../main/observable.ts";

/** Renders again only when the part that `derive` takes has changed, and not at every tick. */
export function useDerived<Whole, Part extends string | number>(
  observable: Observable<Whole>,
  derive: (whole: Whole) => Part,
): Part {
  const [, setSeen] = useState<Part>();
  useLayoutEffect(() => observable.subscribe((whole) => setSeen(derive(whole))));
  return derive(observable.value);
}
