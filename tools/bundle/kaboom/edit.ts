/** What to find in one of Kaboom's source files, and what to put in its place. */
export type Edit = readonly [pattern: RegExp, replace: (found: string) => string];

/** Fails the build if a new version of Kaboom no longer has what an edit looks for. */
export function applyEdits(source: string, edits: readonly Edit[]): string {
  return edits.reduce((code, [pattern, replace]) => {
    const edited = code.replace(pattern, replace);
    if (edited === code) throw new Error(`Kaboom's source no longer has ${pattern}`);
    return edited;
  }, source);
}
