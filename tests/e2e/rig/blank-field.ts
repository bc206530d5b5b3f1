/**
 * Runs in the page. Without a graphics card, filling the field's pixels takes half of the
 * processor. The views and Kaboom still do all of their work, up to the last call.
 */
export function leaveFieldBlank(): void {
  Object.assign(WebGLRenderingContext.prototype, { clear() {}, drawElements() {} });
}
