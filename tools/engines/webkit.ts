/** WebKitGTK's own small browser, driven through its WebDriver server. */

import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { type Engine, start, until } from "./engine.ts";

export async function startWebKit(_profile: string, env: NodeJS.ProcessEnv): Promise<Engine> {
  const port = await freePort();
  await start("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
  async function send(method: string, path: string, body?: object) {
    const request = { method, body: body && JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await until("WebKitWebDriver", () => send("GET", "/status").catch(() => null));

  const { sessionId, capabilities } = await send("POST", "/session", { capabilities: {} });
  const session = `/session/${sessionId}`;
  return {
    name: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => send("POST", `${session}/url`, { url }),
    evaluate: (expression) =>
      send("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    screenshot: () => send("GET", `${session}/screenshot`),
    close: () => send("DELETE", session),
  };
}

/** The driver cannot be asked to choose a port and tell it. */
async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
