import type { ApiGroup, ForEachName } from "../../../model/api.ts";
import { referenceText } from "../../../text/index.ts";

/** A few words for the list of completions, and then whatever the reference adds. */
interface Explanation {
  brief: string;
  more?: string;
}

export function explain(group: ApiGroup, name: string): Explanation {
  const groups: ForEachName<Explanation> = referenceText.names;
  const names: Readonly<Record<string, Explanation>> = groups[group];
  return names[name] ?? { brief: "" };
}
