import { execFile, spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { dirname, join, sep } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { EngineChannel } from '#shared/core/outside-engine';
import { Problem } from '#shared/core/problem';

/** The most that a program may print between two of our commands. */
const MAX_OUTPUT_BYTES = 4 * 2 ** 20;
const MAX_LINE_LENGTH = 2000;
/** The time that a program gets to save its files and end. */
const GRACE_MS = 1000;

const IS_WINDOWS = process.platform === 'win32';

function startProblem({ code = '' }: NodeJS.ErrnoException): Problem {
  return new Problem('outside.error.start', { code });
}

interface Reader {
  take(line: string): void;
  fail(problem: Problem): void;
  giveUp(): void;
}

/** One run of an outside engine, with no shell and in its own folder, where engines look for their files. */
export class EngineProcess implements EngineChannel {
  /** Resolves once the program is gone. */
  readonly ended: Promise<void>;
  private readonly child: ChildProcessWithoutNullStreams;
  private reader: Reader | null = null;
  private failure: Problem | null = null;
  private outputBytes = 0;
  private lastComplaint = '';

  constructor(private readonly path: string) {
    try {
      // A process group of its own lets us end whatever a launcher script starts.
      this.child = spawn(path, [], { cwd: dirname(path), windowsHide: true, detached: !IS_WINDOWS });
    } catch (error) {
      throw startProblem(error as NodeJS.ErrnoException);
    }
    const { child } = this;
    this.ended = new Promise((resolve) => child.on('close', () => resolve()));
    child.on('error', (error) => this.fail(startProblem(error)));
    child.on('exit', () => {
      this.kill();
      // A process that it left behind could hold the pipes open for ever.
      setTimeout(() => this.closePipes(), GRACE_MS).unref();
    });
    child.on('close', (code, signal) => {
      const text = this.lastComplaint.slice(0, 200);
      this.fail(
        new Problem('outside.error.ended', { code: signal ?? String(code), hasText: text !== '', text }),
      );
    });
    // A broken pipe is reported as the end of the program.
    child.stdin.on('error', () => undefined);
    this.onLines(child.stdout, (line) => this.reader?.take(line));
    this.onLines(child.stderr, (line) => (this.lastComplaint = line));
  }

  get isRunning(): boolean {
    return this.failure === null;
  }

  send(...lines: string[]): void {
    this.outputBytes = 0;
    // The protocol asks for CRLF, but engines that are built for other systems may not expect it.
    this.child.stdin.write(lines.map((line) => line + (IS_WINDOWS ? '\r\n' : '\n')).join(''));
  }

  read<Value>(ms: number, take: (line: string) => Value | undefined): Promise<Value | undefined> {
    this.reader?.giveUp();
    if (this.failure) return Promise.reject(this.failure);
    let timer: NodeJS.Timeout;
    return new Promise<Value | undefined>((resolve, fail) => {
      const finish = (value?: Value): void => {
        if (this.reader === reader) this.reader = null;
        resolve(value);
      };
      const reader: Reader = {
        take(line) {
          const value = take(line);
          if (value !== undefined) finish(value);
        },
        fail,
        giveUp: finish,
      };
      this.reader = reader;
      timer = setTimeout(finish, ms);
    }).finally(() => clearTimeout(timer));
  }

  end(lastWord: string): void {
    if (!this.isRunning) return;
    this.send(lastWord);
    this.child.stdin.end();
    this.fail(new Problem('outside.error.stopped'));
    const timer = setTimeout(() => this.kill(), GRACE_MS);
    void this.ended.then(() => clearTimeout(timer));
  }

  /** Lines lose their control characters, and the folder's path, which the window is not to know. */
  private onLines(input: Readable, listener: (line: string) => void): void {
    input.on('data', ({ length }: Buffer) => {
      if ((this.outputBytes += length) <= MAX_OUTPUT_BYTES) return;
      this.fail(new Problem('outside.error.flood', { megabytes: MAX_OUTPUT_BYTES / 2 ** 20 }));
      this.kill();
      this.closePipes();
    });
    createInterface({ input }).on('line', (raw) => {
      const line = raw
        .slice(0, MAX_LINE_LENGTH)
        .replaceAll(dirname(this.path) + sep, '')
        .replace(/[\p{Cc}\p{Cf}]/gu, ' ')
        .trim();
      if (line !== '') listener(line);
    });
  }

  private fail(problem: Problem): void {
    this.failure ??= problem;
    this.reader?.fail(this.failure);
    this.reader = null;
  }

  private closePipes(): void {
    this.child.stdout.destroy();
    this.child.stderr.destroy();
  }

  /** Kills the program and those that it started. */
  private kill(): void {
    const { child } = this;
    if (child.pid === undefined) return;
    if (!IS_WINDOWS)
      try {
        process.kill(-child.pid, 'SIGKILL');
      } catch {
        // The whole group has ended already.
      }
    // Windows soon gives the number of an ended process to another.
    else if (child.exitCode === null) {
      const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
      execFile(taskkill, ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true }, () => child.kill());
    }
  }
}
