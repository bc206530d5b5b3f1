/** What one bot prints, within the limits for a line, a tick and a match. */

import type { Turn } from "../model/bots/bot-runner.ts";
import { LOG_LIMITS } from "../model/bots/limits.ts";

export function truncateLine(text: string): string {
  const { lineLength } = LOG_LIMITS;
  return text.length > lineLength ? `${text.slice(0, lineLength - 1)}…` : text;
}

export class Log {
  private lines: string[] = [];
  private isCut = false;
  private linesLeft: number = LOG_LIMITS.matchLines;
  private lengthLeft: number = LOG_LIMITS.matchLength;

  add(text: string): boolean {
    const line = truncateLine(text);
    if (line.length > this.lengthLeft) this.linesLeft = 0;
    this.isCut = this.linesLeft === 0 || this.lines.length === LOG_LIMITS.tickLines;
    if (this.isCut) return false;
    this.lines.push(line);
    this.linesLeft--;
    this.lengthLeft -= line.length;
    return true;
  }

  flushTo(turn: Turn): void {
    if (this.isCut) turn.isLogCut = true;
    this.isCut = false;
    if (this.lines.length === 0) return;
    turn.logs = this.lines;
    this.lines = [];
  }
}
