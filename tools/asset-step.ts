/**
 * One independent part of the asset build: the default export of tools/steps/<name>.ts. Its files
 * are written to generated/<name>/.
 */
export interface AssetStep {
  /** Folders and files whose contents decide the output. The step is skipped while they are unchanged. */
  sources: string[];
  /** Returns the contents of each file, by name. */
  build(): Promise<Record<string, Uint8Array | string>>;
}

/** A fault in a source file. The build prints its message, and no stack trace. */
export class AssetError extends Error {}
