import { useState } from "preact/hooks";
import { type Cause, causeOf } from "../../main/failure.ts";

/** For something that a button starts and that may be refused. */
export function useAttempt() {
  const [state, setState] = useState<{ isDone: boolean; cause: Cause | null }>({
    isDone: false,
    cause: null,
  });
  async function attempt(task: () => Promise<unknown>): Promise<void> {
    setState({ isDone: false, cause: null });
    try {
      await task();
      setState({ isDone: true, cause: null });
    } catch (error) {
      setState({ isDone: false, cause: causeOf(error) });
    }
  }
  return { ...state, attempt };
}
