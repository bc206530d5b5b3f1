/** Plays Safari on an iPhone to the page. */

import type { Page } from "@playwright/test";

/** The clipboard is `window.clipped`, and opens only during a tap. Shared files go to `window.shared`. */
export function beIphone(page: Page, { isInstalled = false, keepsStorage = false } = {}) {
  return page.addInitScript(
    ({ isInstalled, keepsStorage }) => {
      const needTap = () => {
        if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
      };
      const answer = async () => keepsStorage;
      window.shared = [];
      const features = {
        userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Safari/604.1",
        vendor: "Apple Computer, Inc.",
        standalone: isInstalled,
        storage: { persist: answer, persisted: answer },
        canShare: () => true,
        async share({ files: [file] }) {
          needTap();
          window.shared.push(file.name);
        },
        clipboard: {
          async write([item]) {
            needTap();
            window.clipped = await (await item.getType("text/plain")).text();
          },
          async readText() {
            needTap();
            return window.clipped ?? "";
          },
        },
      };
      for (const [name, value] of Object.entries(features)) {
        Object.defineProperty(navigator, name, { value });
      }
    },
    { isInstalled, keepsStorage },
  );
}
