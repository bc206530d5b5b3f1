/** The sandbox's worker thread in Node. QuickJS is bundled into it, so it reads no file. */

import { workerData } from "node:worker_threads";
import wasmAddress from "@jitl/quickjs-wasmfile-release-sync/wasm?url&inline";
import type { Request } from "../../model/bots/protocol.ts";
import { compileMetered } from "../../sandbox/metering/fuel.ts";
import { SandboxService } from "../../sandbox/service.ts";
import { SharedMemoryPort, Side } from "./shared-memory-port.ts";

const port = new SharedMemoryPort(workerData, Side.thread);
const wasm = Buffer.from(wasmAddress.slice(wasmAddress.indexOf(",") + 1), "base64");
const service = new SandboxService(compileMetered(wasm), (bot) => port.setRunning(bot));

for (;;) {
  const request = port.receive<Request>();
  if (request) port.send(await service.answer(request));
}
