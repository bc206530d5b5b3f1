import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../../../ui/parts/icon.tsx";
import { mapMakerText } from "../../text/index.ts";

/** Shows while files are dragged over the window. */
export function DropHint() {
  // A counter, since `dragenter` on the next element fires before `dragleave` on the last.
  const [entered, setEntered] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    const count = (type: "dragenter" | "dragleave" | "drop", next: (now: number) => number) =>
      addEventListener(
        type,
        (event) => event.dataTransfer?.types.includes("Files") && setEntered(next),
        listening,
      );
    count("dragenter", (now) => now + 1);
    count("dragleave", (now) => Math.max(now - 1, 0));
    count("drop", () => 0);
    return () => listening.abort();
  }, []);
  if (entered === 0) return null;
  return (
    <div class="drop-hint">
      <Icon name="download" />
      <strong>{mapMakerText.list.drop}</strong>
    </div>
  );
}
