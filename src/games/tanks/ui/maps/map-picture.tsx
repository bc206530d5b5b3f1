import "./map-picture.css";
import { useEffect, useRef } from "preact/hooks";
import { levelToDraw } from "../../editor/draft-art.ts";
import type { MapDraft } from "../../model/map/draft.ts";
import { loadAtlas } from "../../view/art.ts";
import { drawPreview } from "../../view/preview.ts";

/** A square with the whole map in it. It is drawn once it scrolls into sight. */
export function MapPicture({ draft }: { draft: MapDraft | undefined }) {
  const box = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const target = box.current;
    if (!target || !draft) return;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      // Without the art the card goes blank, and playing the map says what is wrong.
      loadAtlas().then(
        (atlas) => target.replaceChildren(drawPreview(atlas, levelToDraw(draft))),
        console.error,
      );
    });
    observer.observe(target);
    return () => observer.disconnect();
  }, [draft]);
  return <span ref={box} class="map-picture" />;
}
