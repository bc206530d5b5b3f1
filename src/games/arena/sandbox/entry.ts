import wasmAddress from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import type { Request } from "../model/bots/protocol.ts";
import { compileMetered } from "./metering/fuel.ts";
import { SandboxService } from "./service.ts";

/** Streaming compilation fails where a static host serves the wrong MIME type. */
async function download(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmAddress);
  if (!response.ok) throw new Error(`The engine's download ended with status ${response.status}`);
  return compileMetered(new Uint8Array(await response.arrayBuffer()));
}

const engine = download();
// A download that fails is reported in the answer to the first request, which may come later.
engine.catch(() => undefined);
const service = new SandboxService(engine, (bot) => postMessage(bot));

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  postMessage(await service.answer(data));
});
