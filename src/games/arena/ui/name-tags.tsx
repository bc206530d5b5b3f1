/** The robots' names. They follow the view by transforms alone, without being rendered again. */

import "./name-tags.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SessionRunner } from "../../../main/round/session-runner.ts";
import type { Size } from "../../../shared/geometry.ts";
import { useObservable } from "../../../ui/hooks/use-observable.ts";
import type { ArenaSetup } from "../model/setup.ts";
import { Status } from "../model/snapshot.ts";
import { nameOfTank } from "../text/tank-names.ts";
import { drawnRobotsOf } from "../view/drawn-robots.ts";
import { BotName } from "./bot-name.tsx";
import { inspected } from "./debugger/inspected.ts";
import { placeTags } from "./place-tags.ts";

/** Art pixels from a robot's middle to its tag. */
const DROP = 11;

/** Fills its parent, which must be the size of the field. */
export function NameTags({ runner }: { runner: SessionRunner }) {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (layer.current ? follow(runner, layer.current) : undefined), [runner]);
  const selection = useObservable(inspected);
  const setup = runner.config.setup as ArenaSetup;
  const { names, looks } = setup;
  return (
    <div class="name-tags" ref={layer} aria-hidden="true">
      {names.map((name, tank) => (
        <span
          key={tank}
          class={`look-${looks[tank]}`}
          data-inspected={tank === selection || undefined}
        >
          {name && <BotName name={nameOfTank(setup, tank)} />}
        </span>
      ))}
    </div>
  );
}

/** Returns the function that stops following. */
function follow(runner: SessionRunner, layer: HTMLElement): () => void {
  const tags = [...layer.querySelectorAll<HTMLElement>(":scope > span")];
  const drawnRobots = drawnRobotsOf(runner.config.setup);
  // Sizes are cached, because reading them on each frame would force a layout.
  const sizes = new Map<Element | undefined, Size>();
  // Unchanged styles are skipped, because setting one always parses it.
  const written: { opacity: string; transform: string }[] = [];
  const resizes = new ResizeObserver(() => {
    for (const part of [layer, ...tags]) {
      sizes.set(part, { width: part.offsetWidth, height: part.offsetHeight });
    }
    move();
  });

  function move(): void {
    const field = sizes.get(layer);
    if (!field) return;
    const zoom = field.height / runner.size.height;
    const anchors = drawnRobots.value.map(({ tank, status, x, y }) => {
      const size = sizes.get(tags[tank]);
      return size && status === Status.alive ? { ...size, x: x * zoom, y: y * zoom } : null;
    });
    const places = placeTags(anchors, field, DROP * zoom);
    const density = devicePixelRatio;
    // Text between the screen's pixels would blur.
    const snap = (length: number) => Math.floor(length * density) / density;
    for (const [tank, { style }] of tags.entries()) {
      const place = places[tank];
      const opacity = place && !place.isCovered ? "1" : "0";
      const transform = place ? `translate(${snap(place.left)}px, ${snap(place.top)}px)` : "";
      if (opacity !== written[tank]?.opacity) style.opacity = opacity;
      if (transform && transform !== written[tank]?.transform) style.transform = transform;
      written[tank] = { opacity, transform };
    }
  }

  for (const part of [layer, ...tags]) resizes.observe(part);
  const unsubscribe = drawnRobots.subscribe(move);
  return () => {
    resizes.disconnect();
    unsubscribe();
  };
}
