import { join } from 'node:path';
import type { InlineConfig } from 'vite';
import { ROOT } from './tools';

const common = { configFile: false, logLevel: 'warn', publicDir: false } as const;

/** Lists each bundle's third-party licences, for the About screen. */
const license = { fileName: 'licences.json' };

/** What every start needs goes into one file, which loads faster than many. */
const STARTING_CODE = {
  name: 'start',
  test: /[\\/](shared|assets|node_modules)[\\/]/,
  tags: ['$initial' as const],
};

export const rendererBundle: InlineConfig = {
  ...common,
  root: join(ROOT, 'renderer'),
  worker: { format: 'es' },
  build: {
    outDir: join(ROOT, 'dist/renderer'),
    emptyOutDir: true,
    target: 'chrome140',
    // The page's Content Security Policy blocks data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    // Only the workers load engines, and they are bundled apart. The page's copy would never be used.
    rolldownOptions: { external: [/\/engine-module$/] },
    license,
  },
};

/** Everything except Electron is bundled, so that a package needs no node_modules. */
function nodeBundle(entries: string[], folder: string, format: 'es' | 'cjs'): InlineConfig {
  const extension = format === 'es' ? 'js' : 'cjs';
  return {
    ...common,
    root: ROOT,
    ssr: { noExternal: true },
    // Under Node, fontkit's Unicode tables are read from a file beside their code. For browsers they are in the code.
    resolve: {
      alias: { '#binary-trie': join(ROOT, 'node_modules/unicode-properties/binaryTrie.browser.js') },
    },
    build: {
      ssr: true,
      outDir: join(ROOT, 'dist', folder),
      emptyOutDir: format === 'es',
      target: 'node20',
      minify: true,
      license: format === 'es' && license,
      rolldownOptions: {
        input: entries,
        external: ['electron'],
        output: {
          format,
          // Keeps the stack traces in the log readable.
          keepNames: true,
          codeSplitting: format === 'es' && { groups: [STARTING_CODE] },
          entryFileNames: `[name].${extension}`,
          chunkFileNames: `[name]-[hash].${extension}`,
        },
      },
    },
  };
}

const ENGINE_THREAD = 'main/cli/engine-thread.ts';

export const nodeBundles: InlineConfig[] = [
  nodeBundle(['main/app.ts', 'main/store/jobs/job-process.ts', ENGINE_THREAD], 'main', 'es'),
  // A sandboxed preload cannot be a module.
  nodeBundle(['main/ipc/preload.ts'], 'main', 'cjs'),
  nodeBundle(['main/cli/linework.ts', 'main/cli/pbrain-linework.ts', ENGINE_THREAD], 'cli', 'es'),
];
