import { useLayoutEffect, useState } from "preact/hooks";

interface Area {
  top: number;
  height: number;
}

/**
 * The area not covered by an on-screen keyboard, or undefined without one. Phones overlay the
 * keyboard without resizing the page, so only the visual viewport reports it.
 */
export function useVisibleArea(): Area | undefined {
  const [area, setArea] = useState<Area>();
  useLayoutEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return;
    const measure = () => {
      const isZoomed = viewport.scale > 1.01;
      const isCovered = !isZoomed && viewport.height < document.body.clientHeight - 1;
      setArea(isCovered ? { top: viewport.offsetTop, height: viewport.height } : undefined);
    };
    const listening = new AbortController();
    for (const type of ["resize", "scroll"]) {
      viewport.addEventListener(type, measure, { signal: listening.signal });
    }
    measure();
    return () => listening.abort();
  }, []);
  return area;
}
