import { h } from "preact";
import { Lazy } from "../../../ui/parts/lazy.tsx";

/** Loads the rule book lazily, to keep it out of the round's bundle. */
export function Rules() {
  return <Lazy isAwaited load={async () => h((await import("./rule-book.tsx")).RuleBook, {})} />;
}
