/** Tells typing in a field from keys that steer or move the focus. */

export function isTyping(event: KeyboardEvent): boolean {
  const field =
    "textarea, [contenteditable=true], input:not([type=range], [type=radio], [type=checkbox])";
  return event.isComposing || (event.target instanceof Element && event.target.matches(field));
}
