/** What `serve` prints once it is listening: the addresses, and for a phone a QR code. */

import type { NetworkInterfaceInfo } from "node:os";
import { renderUnicodeCompact } from "uqr";
import { cliText } from "../text.ts";

type Interface = Pick<NetworkInterfaceInfo, "address" | "family" | "internal">;

const text = cliText.serve;

/** `interfaces` is null when only this computer is served. */
export function describeAddresses(port: number, interfaces: readonly Interface[] | null): string {
  const forPhones = interfaces ? describeNetwork(port, interfaces) : [text.hostHint];
  return [text.local(`http://localhost:${port}/`), ...forPhones, text.stop].join("\n");
}

function describeNetwork(port: number, interfaces: readonly Interface[]): string[] {
  const addresses = interfaces
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .sort((one, other) => Number(isHomeNetwork(other)) - Number(isHomeNetwork(one)))
    .map(({ address }) => `http://${address}:${port}/`);
  const [likeliest] = addresses;
  if (!likeliest) return [text.noNetwork, text.needsHttps];
  const code = renderUnicodeCompact(likeliest, { border: 2 });
  return [...addresses.map(text.network), "", code, "", text.needsHttps];
}

/** Containers and VPNs add addresses that a phone cannot reach. Home routers mostly use this range. */
function isHomeNetwork({ address }: Interface): boolean {
  return address.startsWith("192.168.");
}
