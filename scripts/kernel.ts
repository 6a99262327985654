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

/** Compiles AssemblyScript. A file that ends in `.as` stands in for the `.ts` file of the same name. */
export async function compileAssemblyScript(folder: string, entry: string): Promise<Uint8Array<ArrayBuffer>> {
  const { main } = (await import(COMPILER)) as Compiler;
  let binary = new Uint8Array();
  const { error, stderr } = await main([`${entry}.ts`, '--outFile', 'out.wasm', ...FLAGS], {
    readFile(name) {
      const path = [name.replace(/\.ts$/, '.as'), name].map((file) => join(folder, file)).find(existsSync);
      // AssemblyScript imports a type like any other name.
      return path ? readFileSync(path, 'utf8').replace(/\btype int(?=\s*[,}])/g, 'int') : null;
    },
    writeFile: (_name, bytes) => (binary = new Uint8Array(bytes)),
  });
  if (error) throw new Error(`${join(folder, entry)} did not compile.\n${stderr.toString()}`);
  return binary;
}

/** Compiles the Gomoku kernel to WebAssembly, if its source is newer than the last result. */
export async function buildKernel(): Promise<void> {
  const changed = Math.max(...readdirSync(SOURCE).map((file) => statSync(join(SOURCE, file)).mtimeMs));
  if (existsSync(OUTPUT) && statSync(OUTPUT).mtimeMs > changed) return;
  const binary = await compileAssemblyScript(SOURCE, 'index');
  writeFileSync(OUTPUT, `export const KERNEL_BINARY = new Uint8Array([${String(binary)}]);\n`);
}
