import type { ApiGroup } from "../../../model/api.ts";
import type { Explanation } from "../../../text/en/bot-reference.ts";
import { referenceText } from "../../../text/index.ts";

export function explain(group: ApiGroup, name: string): Explanation {
  const names: Readonly<Record<string, Explanation>> = referenceText.names[group];
  return names[name] ?? [""];
}
