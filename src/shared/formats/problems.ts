/** Every reason for which stored or shared data is refused. */

import type { InvalidField } from "./schemas.ts";

export type FormatName =
  "settings" | "progress" | "replay" | "round" | "journal" | "backup" | "work" | "gift" | "map";

export type FormatProblem =
  | InvalidField
  | { code: "empty" }
  | { code: "too-large"; limitBytes: number }
  | { code: "too-deep"; limit: number }
  | { code: "not-json" }
  | { code: "wrong-format"; expected: FormatName }
  | { code: "newer-format"; version: number; supported: number }
  | { code: "altered" }
  | { code: "not-a-link" }
  | { code: "broken-link" }
  | { code: "unknown-game"; game: string }
  | { code: "newer-rules"; version: number; supported: number }
  | { code: "bad-checkpoint"; checkpoint: number; tick: number }
  | { code: "wrong-ending"; tick: number };
