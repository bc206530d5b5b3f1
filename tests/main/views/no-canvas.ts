/** Lets the real views run in Node. */

import { vi } from "vitest";
import { Atlas } from "../../../src/main/render/atlas.ts";

/** Takes any call that a canvas or its context would. */
const anything = () =>
  new Proxy(() => {}, {
    get: (kept, key) => kept[key] ?? (key === Symbol.toPrimitive ? () => 0 : anything()),
    apply: anything,
  });
vi.stubGlobal("document", { createElement: anything });
Atlas.load = async (_, index) => new Atlas(anything(), index);
