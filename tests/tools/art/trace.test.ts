import { describe, expect, it } from "vitest";
import { paint } from "../../../tools/art/bitmap.ts";
import { tracePath } from "../../../tools/art/trace.ts";

function trace(...rows: string[]): string {
  const width = rows[0]?.length ?? 0;
  return tracePath(paint(width, rows.length, (x, y) => (rows[y]?.[x] === "#" ? 1 : 0)));
}

describe("tracing", () => {
  it("gives no path for an empty grid", () => {
    expect(trace("..", "..")).toBe("");
  });

  it("merges straight runs", () => {
    expect(trace(".###", ".###")).toBe("M1 0h3v2h-3z");
  });

  it("winds a hole against its outline", () => {
    expect(trace("###", "#.#", "###")).toBe("M0 0h3v3h-3zM2 1h-1v1h1z");
  });

  it("keeps both pixels that touch at a corner", () => {
    expect(trace("#.", ".#")).toBe("M0 0h1v1h-1zM1 1h1v1h-1z");
  });
});
