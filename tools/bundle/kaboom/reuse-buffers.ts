/**
 * Kaboom makes about 3 kB of garbage for each quad, which in a busy scene is most of a frame's script.
 * These edits have it write the same numbers into arrays that it keeps.
 */

import { normalizePath } from "vite";
import type { Edit } from "./edit.ts";

const CORNERS = JSON.stringify(normalizePath(`${import.meta.dirname}/quad-corners.ts`));

export const REUSE_IN_ENGINE: Edit[] = [
  [/^/, () => `import { cornersOf, TRIANGLES } from ${CORNERS}\n`],
  [
    /(?<=function drawUVQuad[\s\S]{1,300})const w = opt\.width[\s\S]+?popTransform\(\)/,
    () => `const corners = cornersOf(opt, width(), height())
      gfx.renderer.push(gl.TRIANGLES, corners, TRIANGLES, gfx.defShader, opt.tex, opt.uniform)`,
  ],
];

export const REUSE_IN_BATCH: Edit[] = [
  [/vqueue: number\[\] = \[\]\s+iqueue: number\[\] = \[\]/, () => "vcount = 0; icount = 0"],
  [
    /this\.maxIndices = maxIndices/,
    (line) => `${line}
      this.vqueue = new Float32Array(maxVertices)
      this.iqueue = new Uint16Array(maxIndices)`,
  ],
  [/queue\.length/g, () => "count"],
  [
    /for \(const v of verts\) \{[^}]+\}/,
    () => "this.vqueue.set(verts, this.vcount); this.vcount += verts.length",
  ],
  [/this\.iqueue\.push/, () => "this.iqueue[this.icount++] = "],
  [/new Float32Array\(this\.vqueue\)/, () => "this.vqueue.subarray(0, this.vcount)"],
  [/new Uint16Array\(this\.iqueue\)/, () => "this.iqueue.subarray(0, this.icount)"],
  [/queue = \[\]/g, () => "count = 0"],
];
