import { downloaded } from "../../../main/failure.ts";
import { useTask } from "../../../ui/hooks/use-task.ts";
import { Pending } from "../../../ui/parts/failure.tsx";

/** A round has no use for the rule book, so it loads when it is opened. */
export function Rules() {
  const { value, cause } = useTask(() => downloaded(import("./rule-book.tsx")));
  return value ? <value.RuleBook /> : <Pending cause={cause} />;
}
