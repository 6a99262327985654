import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './tools';

const SOURCE = join(ROOT, 'shared/gomoku/engine/kernel');
const OUTPUT = join(ROOT, 'shared/gomoku/engine/kernel-binary.js');
const FLAGS = [
  '-O3',
  '--noAssert',
  '--runtime',
  'stub',
  '--enable',
  'simd',
  '--importMemory',
  '--noExportMemory',
  '--use',
  'abort=',
];

/** Imported by a variable, since the package's types would redeclare arrays and strings for the whole project. */
const COMPILER = 'assemblyscript/asc';

interface Compiler {
  main: (
    args: string[],
    files: { readFile(name: string): string | null; writeFile(name: string, binary: Uint8Array): void },
  ) => Promise<{ error: Error | null; stderr: { toString(): string } }>;
}

/** Compiles the Gomoku kernel to WebAssembly, if its source is newer than the last result. */
export async function buildKernel(): Promise<void> {
  const changed = Math.max(...readdirSync(SOURCE).map((file) => statSync(join(SOURCE, file)).mtimeMs));
  if (existsSync(OUTPUT) && statSync(OUTPUT).mtimeMs > changed) return;
  const { main } = (await import(COMPILER)) as Compiler;
  const { error, stderr } = await main(['index.ts', '--outFile', 'kernel.wasm', ...FLAGS], {
    readFile(name) {
      const path = join(SOURCE, name.replace(/machine\.ts$/, 'machine.as'));
      // AssemblyScript imports a type like any other name.
      return existsSync(path) ? readFileSync(path, 'utf8').replace(/\btype int(?=\s*[,}])/g, 'int') : null;
    },
    writeFile(_name, binary) {
      writeFileSync(OUTPUT, `export const KERNEL_BINARY = new Uint8Array([${String(binary)}]);\n`);
    },
  });
  if (error) throw new Error(`The Gomoku kernel did not compile.\n${stderr.toString()}`);
}
