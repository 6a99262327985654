import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { TIMEOUT_MS, ROOT } from '../scripts/tools';

export function ownEngine(...args: string[]): string[] {
  return [process.execPath, join(ROOT, 'dist/cli/linework.js'), 'engine', ...args];
}

/** Splits a command line at spaces, except within double quotes. */
export function wordsOf(commandLine: string): string[] {
  return Array.from(commandLine.matchAll(/"([^"]*)"|\S+/g), (word) => word.at(1) ?? word[0]);
}

/** A child process that speaks a line-based protocol. */
export class EngineProcess {
  readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly lines: AsyncIterator<string, undefined>;
  private failure = 'it ended';

  constructor([program, ...args]: readonly string[]) {
    this.child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    this.child.on('error', ({ message }) => (this.failure = message));
    this.child.stdin.on('error', () => undefined);
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  say(...lines: string[]): void {
    this.child.stdin.write(lines.map((line) => `${line}\r\n`).join(''));
  }

  /**
   * Waits for a line that looks like an answer, because some engines print messages over several lines. Kills
   * the engine on a timeout.
   */
  async answer(timeoutMs = TIMEOUT_MS, onRemark?: (line: string) => void): Promise<string> {
    const timer = setTimeout(() => {
      this.failure = `it was silent for ${timeoutMs} ms`;
      this.child.kill('SIGKILL');
    }, timeoutMs);
    try {
      for (;;) {
        const { value } = await this.lines.next();
        if (value === undefined) throw new Error(`${this.child.spawnfile} gave no answer: ${this.failure}.`);
        if (/^\s*(OK|ERROR|UNKNOWN|-?\d+\s*,|\{)/.test(value)) return value.trim();
        onRemark?.(value);
      }
    } finally {
      clearTimeout(timer);
    }
  }

  end(quitCommand: string): void {
    this.say(quitCommand);
    this.child.stdin.end();
    setTimeout(() => this.child.kill('SIGKILL'), 1000).unref();
  }
}
