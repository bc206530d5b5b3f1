/** The sandbox's worker thread in Node. QuickJS is bundled into it, so it reads no file. */

import { parentPort, workerData } from "node:worker_threads";
import wasmAddress from "@jitl/quickjs-wasmfile-release-sync/wasm?url&inline";
import type { Request } from "../../model/bots/protocol.ts";
import { compileMetered } from "../../sandbox/metering/fuel.ts";
import { SandboxService } from "../../sandbox/service.ts";

const running: Int32Array = workerData;
const wasm = Buffer.from(wasmAddress.slice(wasmAddress.indexOf(",") + 1), "base64");
const service = new SandboxService(compileMetered(wasm), (bot) => Atomics.store(running, 0, bot));

parentPort?.on("message", async (request: Request) => {
  parentPort?.postMessage(await service.answer(request));
});
