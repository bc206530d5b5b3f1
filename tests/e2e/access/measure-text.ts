/**
 * Runs in the page. Finds text and controls that are cut, out of reach or on top of one another.
 * `skipped` is a selector.
 */
export async function measureText(skipped: string): Promise<string[]> {
  /** CSS pixels. */
  const [SLACK, LEAST_WINDOW] = [2, 72];
  // Layouts that are worked out by script follow a resize one observation later.
  await new Promise((done) => {
    const observer = new ResizeObserver(() => done(observer.disconnect()));
    observer.observe(document.body);
  });
  await new Promise((done) => setTimeout(done));
  const layer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(`.visually-hidden, noscript, .cm-gutters, .cm-announced, ${skipped}`);

  const pieces = [...layer.querySelectorAll("button, input, textarea, .icon")]
    .filter(isShown)
    .map((owner) => {
      const name =
        owner.ariaLabel ?? (owner.textContent || `the icon of ${owner.parentNode.textContent}`);
      return {
        owner,
        name,
        holder: owner.parentElement,
        ...owner.getBoundingClientRect().toJSON(),
      };
    });
  const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const owner = node.parentElement;
    if (!node.data.trim() || !isShown(owner)) continue;
    const range = new Range();
    range.setStart(node, 0);
    range.setEnd(node, node.data.trimEnd().length);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const air = (bottom - top) / 5;
      const box = { left, right, top: top + air, bottom: bottom - air };
      pieces.push({ owner, holder: owner, name: node.data, ...box });
    }
  }

  const faults = [];
  for (const piece of pieces) {
    piece.name = `“${piece.name.slice(0, 24)}”`;
    const isControl = piece.holder !== piece.owner && !piece.owner.matches(".icon");
    if (isControl && piece.right - piece.left < 40) faults.push(`${piece.name} is squeezed`);
    let [across, down] = [true, true];
    const check = (edge) => {
      const beside = Math.max(edge.left - piece.left, piece.right - edge.right);
      const beyond = Math.max(edge.top - piece.top, piece.bottom - edge.bottom);
      if ((across && beside > SLACK) || (down && beyond > SLACK))
        faults.push(`${piece.name} is cut`);
    };
    for (let box = piece.holder; box && box !== layer.parentElement; box = box.parentElement) {
      const { overflowX, overflowY, clipPath } = getComputedStyle(box);
      const edge = box.getBoundingClientRect();
      const scrollsDown = overflowY === "auto" && box.scrollHeight > box.clientHeight + SLACK;
      if (scrollsDown && down) {
        if (edge.top - box.scrollTop > piece.top + SLACK)
          faults.push(`${piece.name} is above reach`);
        const seen = Math.min(edge.bottom, innerHeight) - edge.top;
        if (edge.height < LEAST_WINDOW) faults.push(`${box.className} shows only ${seen} px`);
      }
      if (scrollsDown || overflowX === "auto") piece.pane ??= box;
      down &&= !scrollsDown;
      across &&= overflowX !== "auto";
      if (overflowX !== "visible" || clipPath !== "none" || box.matches("button")) check(edge);
    }
    check({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
  }
  for (const [index, one] of pieces.entries()) {
    for (const other of pieces.slice(index + 1)) {
      const wide = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const tall = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (wide <= SLACK || tall <= SLACK || one.pane !== other.pane) continue;
      if (one.owner.contains(other.owner)) continue;
      faults.push(`${one.name} overlaps ${other.name}`);
    }
  }
  return faults;
}
