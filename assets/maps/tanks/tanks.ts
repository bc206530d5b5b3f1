/**
 * Tiled's tilesets end in .tsx, which TypeScript takes for source code. It skips a .tsx file that
 * has a .ts file of the same name beside it, and that is all this file is for.
 */

export {};
