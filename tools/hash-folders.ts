import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** A short digest that changes whenever a file in one of the folders does. A file stands for itself. */
export function hashFolders(folders: string[]): string {
  const hash = createHash("sha256");
  for (const folder of folders) {
    const isFile = statSync(folder).isFile();
    const names = isFile ? [""] : readdirSync(folder, { recursive: true, encoding: "utf8" });
    for (const name of names.sort()) {
      const path = join(folder, name);
      if (statSync(path).isFile()) hash.update(name).update(readFileSync(path));
    }
  }
  return hash.digest("hex").slice(0, 16);
}
