import { expect, test, vi } from "vitest";
import { copySaves, MAX_CLIPBOARD_BYTES } from "../../../src/main/platform/saves-transfer.ts";
import { exportBackup } from "../../../src/main/storage/backup.ts";

vi.mock("../../../src/main/storage/backup.ts", () => ({ exportBackup: vi.fn() }));

test.each([
  [MAX_CLIPBOARD_BYTES, "copied", 1],
  [MAX_CLIPBOARD_BYTES + 1, "too-large", 0],
])("a backup of %i bytes is %s", async (bytes, outcome, count) => {
  const copied: Blob[] = [];
  vi.mocked(exportBackup).mockResolvedValue(new File([new Uint8Array(bytes)], "backup.json"));
  vi.stubGlobal(
    "ClipboardItem",
    class {
      constructor(readonly types: Record<string, Promise<Blob>>) {}
    },
  );
  const write = async ([item]) => copied.push(await item.types["text/plain"]);
  vi.stubGlobal("navigator", { clipboard: { write } });
  expect([await copySaves(), copied.length]).toEqual([outcome, count]);
});
