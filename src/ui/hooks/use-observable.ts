import { useLayoutEffect, useState } from "preact/hooks";
import type { Observable } from "../../main/observable.ts";

export function useObservable<Value>(observable: Observable<Value>): Value {
  // Boxed, because a setter would call a value that is a function.
  const [, setSeen] = useState({ value: observable.value });
  useLayoutEffect(() => {
    const see = (value: Value) => setSeen((seen) => (seen.value === value ? seen : { value }));
    see(observable.value);
    return observable.subscribe(see);
  }, [observable]);
  return observable.value;
}
