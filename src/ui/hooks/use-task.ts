import { useLayoutEffect, useState } from "preact/hooks";
import { type Cause, causeOf } from "../../main/failure.ts";

/** Both are missing until the task settles. */
export interface Task<Value> {
  value?: Value;
  cause?: Cause;
}

/**
 * Runs `start` once, when the component appears; give the component a key to run it again.
 * `dispose` gets the value when the component goes, even if it had gone before the value came.
 */
export function useTask<Value>(
  start: () => Promise<Value>,
  dispose?: (value: Value) => void,
): Task<Value> {
  const [task, setTask] = useState<Task<Value>>({});
  useLayoutEffect(() => {
    let onValue = (value: Value) => {
      onGone = () => dispose?.(value);
      setTask({ value });
    };
    let onGone = () => {
      onValue = (value) => dispose?.(value);
    };
    start().then(
      (value) => onValue(value),
      (error) => setTask({ cause: causeOf(error) }),
    );
    return () => onGone();
  }, []);
  return task;
}
