/** The bots' worker in Node. The engine is bundled into it, so it reads no file. */

import { receiveMessageOnPort, workerData } from "node:worker_threads";
import wasmAddress from "@jitl/quickjs-wasmfile-release-sync/wasm?url&inline";
import { Service } from "../../sandbox/service.ts";
import { awaitRise, type Link, raise, Signal } from "./signals.ts";

const { signals, port } = workerData as Link;
const wasm = Buffer.from(wasmAddress.slice(wasmAddress.indexOf(",") + 1), "base64");
const service = new Service(WebAssembly.compile(wasm), (bot) => {
  Atomics.store(signals, Signal.running, bot);
});

for (let served = 0; ; served++) {
  while (!awaitRise(signals, Signal.asked, served));
  port.postMessage(await service.answer(receiveMessageOnPort(port)?.message));
  raise(signals, Signal.answered);
}
