/** Firefox in a new profile, driven over its WebDriver BiDi port. */

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Engine, start, until, WINDOW } from "./engine.ts";

/** Nothing but the page may use the network. */
const PREFERENCES = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.trr.mode": 5,
  "app.normandy.enabled": false,
  "app.update.enabled": false,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

export async function startFirefox(profile: string, env: NodeJS.ProcessEnv): Promise<Engine> {
  const lines = Object.entries(PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  await writeFile(join(profile, "user.js"), lines.join(""));
  const args = ["--no-remote", "--profile", profile, "--remote-debugging-port=0", "about:blank"];
  const { stderr } = await start("firefox-esr", args, {
    env,
    stdio: ["ignore", "ignore", "pipe"],
  });
  let output = "";
  stderr?.on("data", (text) => {
    output += text;
  });
  const address = await until("Firefox", () => /ws:\/\/127\.0\.0\.1:\d+(?=\s)/.exec(output)?.[0]);
  const send = await connect(`${address}/session`);

  const { capabilities } = await send("session.new", { capabilities: {} });
  const [{ context }] = (await send("browsingContext.getTree", {})).contexts;
  await send("browsingContext.setViewport", { context, viewport: WINDOW });
  return {
    name: `Firefox ${capabilities.browserVersion}`,
    open: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression) {
      const params = { expression, target: { context }, awaitPromise: true };
      const { result, exceptionDetails } = await send("script.evaluate", params);
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return result.value;
    },
    screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
    close: () => send("browser.close", {}),
  };
}

async function connect(address: string) {
  const socket = new WebSocket(address);
  await new Promise((onopen, onerror) => Object.assign(socket, { onopen, onerror }));
  const answers = new Map<number, string>();
  socket.onmessage = ({ data }) => answers.set(JSON.parse(data).id, data);
  let count = 0;
  return async (method: string, params: object) => {
    const id = ++count;
    socket.send(JSON.stringify({ id, method, params }));
    const { error, message, result } = JSON.parse(await until(method, () => answers.get(id)));
    if (error) throw new Error(`${method}: ${message}`);
    return result;
  };
}
