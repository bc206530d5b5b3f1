import { useLayoutEffect, useState } from "preact/hooks";

interface Area {
  top: number;
  height: number;
}

/**
 * The part of the page that an on-screen keyboard leaves, or nothing while there is none. Phones
 * lay the keyboard over the page and slide the page under it, and only the visual viewport knows.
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
