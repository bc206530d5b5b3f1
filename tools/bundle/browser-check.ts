import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { findLanguages } from "../text/catalogues.ts";
import { plainMessage } from "../text/sections.ts";

/**
 * ES5, which any browser can parse. It tests the newest features that the app needs: `toSorted`
 * (Safari 16, Chrome 110), container queries (Safari 16) and `:has()` (Firefox 121).
 */
const checkScript = (messageFile: string) =>
  'if(!([].toSorted&&CSS.supports("container-type:size")&&CSS.supports("selector(:has(*))"))){' +
  'document.body.removeChild(document.getElementById("app"));' +
  `document.body.appendChild(document.createElement("script")).src="${messageFile}"}`;

/** ES5 too. Such a browser has stored no choice, so the language is the address's or its own. */
function messageScript(): string {
  const messages = findLanguages().map((tag) => [
    tag,
    plainMessage("engine", tag, "browser.tooOld"),
  ]);
  return `(function (messages) {
  var asked = /[?&]lang=([a-z]+)/i.exec(location.href);
  var wanted = [asked ? asked[1] : ""].concat(navigator.languages || navigator.language);
  var baseOf = function (tag) { return String(tag).toLowerCase().split(/[-_]/)[0]; };
  var found = wanted.map(function (tag) {
    return messages.filter(function (one) { return baseOf(one[0]) === baseOf(tag); })[0];
  }).filter(Boolean)[0] || messages[0];
  var paragraph = document.body.appendChild(document.createElement("p"));
  paragraph.style.cssText = "padding: 2em; text-align: center";
  paragraph.textContent = found[1];
  document.documentElement.lang = found[0];
})(${JSON.stringify(messages)});
`;
}

/**
 * Shows a message in place of the app in a browser that is too old, and only that browser downloads it.
 * The check is a file because the content policy forbids inline scripts. Being deferred, it runs just before the app's.
 */
export function browserCheck(): Plugin {
  let folder = "";
  let checkFile = "";
  return {
    name: "browser-check",
    apply: "build",
    configResolved({ build }) {
      folder = build.assetsDir;
    },
    buildStart() {
      const emit = (name: string, source: string) => {
        const hash = createHash("sha256").update(source).digest("hex").slice(0, 8);
        const fileName = `${folder}/${name}-${hash}.js`;
        this.emitFile({ type: "asset", fileName, source });
        return fileName;
      };
      checkFile = emit("browser-check", checkScript(emit("too-old", messageScript())));
    },
    transformIndexHtml: (html) =>
      html.replace('<script type="module"', `<script defer src="./${checkFile}"></script>\n    $&`),
  };
}
