/** The Content-Security-Policy. The page carries it, and `serve` sends it for the workers too. */

export const CONTENT_POLICY = [
  "default-src 'self'",
  // The bots' sandbox is WebAssembly.
  "script-src 'self' 'wasm-unsafe-eval'",
  // CodeMirror writes a style element. Whatever a style names must still come from this origin.
  "style-src 'self' 'unsafe-inline'",
  // Kaboom and CodeMirror hold a few pictures in their own code.
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/**
 * For a page whose relay may be on another origin. One beside the page needs nothing: 'self' covers
 * its WebSocket in every browser that the app runs in, Safari 16 being the first Safari to do so.
 */
export function contentPolicyFor(relaySite: string | null): string {
  const origin = relaySite?.match(/^https?:\/\/[^/]+/)?.[0];
  if (!origin) return CONTENT_POLICY;
  return `${CONTENT_POLICY}; connect-src 'self' ${origin} ${origin.replace("http", "ws")}`;
}
