import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './tools';

/** Each is compiled from a folder's entry file to a module that exports its bytes. */
const KERNELS = [
  { folder: 'shared/gomoku/engine/kernel', entry: 'index', output: 'shared/gomoku/engine/kernel-binary.js' },
  { folder: 'shared/core', entry: 'network', output: 'shared/core/network-binary.js' },
];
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

/** Compiles each kernel to WebAssembly, if its source is newer than the last result. */
export async function buildKernels(): Promise<void> {
  for (const { folder, entry, output } of KERNELS) {
    const [source, result] = [join(ROOT, folder), join(ROOT, output)];
    const changed = Math.max(...readdirSync(source).map((file) => statSync(join(source, file)).mtimeMs));
    if (existsSync(result) && statSync(result).mtimeMs >= changed) continue;
    const binary = await compileAssemblyScript(source, entry);
    writeFileSync(result, `export const BINARY = new Uint8Array([${String(binary)}]);\n`);
  }
}
