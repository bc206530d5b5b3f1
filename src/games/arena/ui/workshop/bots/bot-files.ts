import { Failure, valueOrFail } from "../../../../../main/failure.ts";
import { accept, type Checked, refuse } from "../../../../../shared/checked.ts";
import { decodeText } from "../../../../../shared/formats/file.ts";
import { readFileLink } from "../../../../../shared/formats/link.ts";
import { MAX_SOURCE_BYTES } from "../../../../../shared/round.ts";
import { BOT, type BotFile } from "../roster.ts";

export type FileProblem = { code: "too-large" | "not-text" | "unreadable" };

/** In UTF-16 with CRLF, a source can take four times its size, plus a byte order mark. */
const MAX_FILE_BYTES = 4 * MAX_SOURCE_BYTES + 2;

const withPlainLineEnds = (text: string) => text.replace(/\r\n?/g, "\n");
const isTooLarge = (source: string) => new TextEncoder().encode(source).length > MAX_SOURCE_BYTES;

export async function readBotFile(file: File): Promise<Checked<BotFile, FileProblem>> {
  if (file.size > MAX_FILE_BYTES) return refuse({ code: "too-large" });
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return refuse({ code: "unreadable" });
  const source = withPlainLineEnds(decodeText(new Uint8Array(bytes)));
  if (source.includes("\0")) return refuse({ code: "not-text" });
  if (isTooLarge(source)) return refuse({ code: "too-large" });
  // A browser numbers a second download of one file, as in "Keen (1).js".
  return accept({ name: file.name.replace(/( ?\(\d+\))?\.([cm]?js|txt)$/i, ""), source });
}

export function writeBotFile({ name, source }: BotFile): File {
  const fileName = name.replace(/[\\/:*?"<>|\p{Cc}]/gu, "-").replace(/^\./, "-");
  return new File([source], `${fileName}.js`, { type: "text/javascript" });
}

/** Throws a Failure that names the cause. */
export function readBotLink(link: string): BotFile {
  const { kind, name, text } = valueOrFail(readFileLink(link, "arena"));
  if (kind !== BOT) throw new Failure({ kind: "refused", problems: [{ code: "not-a-link" }] });
  if (isTooLarge(text)) {
    const problem = { code: "too-large", limitBytes: MAX_SOURCE_BYTES } as const;
    throw new Failure({ kind: "refused", problems: [problem] });
  }
  return { name, source: withPlainLineEnds(text) };
}
