/** Prints a Markdown table, a row at a time. */

export function printRow(cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHead(names: readonly string[]): void {
  printRow(names);
  printRow(names.map(() => "---"));
}
