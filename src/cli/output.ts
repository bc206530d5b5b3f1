/**
 * Prints text that may hold names, logs and messages from outside. Control characters could drive
 * the terminal, and bidirectional controls could reorder the line, so none is printed raw.
 */

const UNSAFE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

export function printable(text: string): string {
  return text.replace(UNSAFE, "\ufffd");
}

export function printLine(text: string): void {
  console.log(printable(text));
}

/** For JSON on one line. Unsafe characters can only be in its strings, where escapes keep the values. */
export function escapeJson(json: string): string {
  return json.replace(
    UNSAFE,
    (unsafe) => `\\u${unsafe.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function printAsJson(value: object): void {
  console.log(escapeJson(JSON.stringify(value)));
}
