import "./map-picture.css";
import { useEffect, useRef } from "preact/hooks";
import { drawThumbnail } from "../../../../main/maps/thumbnail.ts";
import type { MapDraft } from "../../../../shared/games/tanks/map/draft.ts";

/** A square with the whole map in it. It is drawn once it scrolls into sight. */
export function MapPicture({ draft }: { draft: MapDraft | undefined }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const target = canvas.current;
    if (!target || !draft) return;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      // Without the art the card goes blank, and playing the map says what is wrong.
      drawThumbnail(target, draft).catch(console.error);
    });
    observer.observe(target);
    return () => observer.disconnect();
  }, [draft]);
  return (
    <span class="map-picture">
      <canvas ref={canvas} />
    </span>
  );
}
