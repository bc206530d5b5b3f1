import type { VNode } from "preact";
import { downloaded } from "../../main/failure.ts";
import { useTask } from "../hooks/use-task.ts";
import { Pending } from "./failure.tsx";

interface LazyProps {
  load(): Promise<VNode>;
  /** The player has asked for this part, so a slow or failed download is shown. */
  isAwaited?: boolean;
}

/** Shows a part that few players need, once its code has come. */
export function Lazy({ load, isAwaited }: LazyProps) {
  const { value, cause } = useTask(() => downloaded(load()));
  return value ?? (isAwaited ? <Pending cause={cause} /> : null);
}
