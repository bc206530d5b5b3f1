import type { Plugin } from "vite";
import { Relay } from "../../src/server/relay.ts";
import { answerRequest, answerUpgrade } from "../../src/server/relay-routes.ts";

/** Gives the development server a relay, as `serve` has. */
export const relayPlugin: Plugin = {
  name: "relay",
  configureServer({ httpServer, middlewares }) {
    const relay = new Relay();
    middlewares.use((request, response, next) => answerRequest(relay, request, response) || next());
    httpServer?.on("upgrade", (request, socket, head) =>
      answerUpgrade(relay, request, socket, head),
    );
    httpServer?.once("close", () => relay.close());
  },
};
