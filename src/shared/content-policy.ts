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
