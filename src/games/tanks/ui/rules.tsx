import { downloaded } from "../../../main/failure.ts";
import { useTask } from "../../../ui/hooks/use-task.ts";
import { Pending } from "../../../ui/parts/failure.tsx";

/** Loads the rule book lazily, to keep it out of the round's bundle. */
export function Rules() {
  const { value, cause } = useTask(() => downloaded(import("./rule-book.tsx")));
  return value ? <value.RuleBook /> : <Pending cause={cause} />;
}
