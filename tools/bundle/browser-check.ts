import { createHash } from "node:crypto";
import type { Plugin } from "vite";

/**
 * ES5, which any browser can parse. It tests the newest features that the app needs: `toSorted`
 * (Safari 16, Chrome 110), container queries (Safari 16) and `:has()` (Firefox 121).
 */
const SCRIPT =
  'if(!([].toSorted&&CSS.supports("container-type:size")&&CSS.supports("selector(:has(*))"))){' +
  'document.body.removeChild(document.getElementById("app"));' +
  'document.getElementById("too-old").removeAttribute("hidden")}';

const HASH = createHash("sha256").update(SCRIPT).digest("hex").slice(0, 8);

/**
 * Shows index.html's message in place of the app in a browser that is too old. The script is a file
 * because the content policy forbids inline ones. Being deferred, it runs just before the app's.
 */
export function browserCheck(): Plugin {
  let fileName = "";
  return {
    name: "browser-check",
    apply: "build",
    configResolved({ build }) {
      fileName = `${build.assetsDir}/browser-check-${HASH}.js`;
    },
    buildStart() {
      this.emitFile({ type: "asset", fileName, source: SCRIPT });
    },
    transformIndexHtml: (html) =>
      html.replace('<script type="module"', `<script defer src="./${fileName}"></script>\n    $&`),
  };
}
