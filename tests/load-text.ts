import { beforeAll } from "vitest";
import { loadText } from "../src/shared/text/sections.ts";

// The sections that a test file imports, in English.
beforeAll(async () => void (await loadText()));
