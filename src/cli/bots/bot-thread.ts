/** The bots' worker in Node. The engine is bundled into it, so it reads no file. */

import { workerData } from "node:worker_threads";
import wasmAddress from "@jitl/quickjs-wasmfile-release-sync/wasm?url&inline";
import { compileMetered } from "../../sandbox/metering/fuel.ts";
import { Service } from "../../sandbox/service.ts";
import type { Request } from "../../shared/bots/protocol.ts";
import { Hatch, Side } from "./hatch.ts";

const hatch = new Hatch(workerData, Side.thread);
const wasm = Buffer.from(wasmAddress.slice(wasmAddress.indexOf(",") + 1), "base64");
const service = new Service(compileMetered(wasm), (bot) => hatch.announce(bot));

for (;;) {
  const request = hatch.take<Request>();
  if (request) hatch.pass(await service.answer(request));
}
