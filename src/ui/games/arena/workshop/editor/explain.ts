import type { ApiGroup } from "../../../../../shared/games/arena/api.ts";
import { referenceText } from "../../../../../shared/text/catalogue.ts";
import type { Explanation } from "../../../../../shared/text/en/bot-reference.ts";

export function explain(group: ApiGroup, name: string): Explanation {
  const names: Readonly<Record<string, Explanation>> = referenceText.names[group];
  return names[name] ?? [""];
}
