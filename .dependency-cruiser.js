// The directions in which imports may run. docs/architecture.md explains them.
const TESTS = '\\.test\\.ts$|/testing/';
const SHARED_COMMON = 'core|play|review|training|library|text|diagram|testing';

const forbid = (name, from, to) => ({
  name,
  severity: 'error',
  from: { ...from, pathNot: [TESTS, ...(from.pathNot ?? [])] },
  to,
});

/** Each of the window's layers, with those that it must not import. */
const LAYERS = {
  platform: 'ui|games|features|app',
  ui: 'games|features|app',
  games: 'features|app',
  features: 'app',
};

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid(
      'shared-is-pure',
      { path: '^shared/' },
      { path: '^(main|renderer)/|node_modules/(electron|pixi|preact|@preact)' },
    ),
    forbid('node-in-main-only', { path: '^(shared|renderer)/' }, { dependencyTypes: ['core'] }),
    forbid('main-without-renderer', { path: '^main/' }, { path: '^renderer/' }),
    forbid('renderer-without-main', { path: '^renderer/' }, { path: '^main/|node_modules/electron/' }),
    ...Object.entries(LAYERS).map(([layer, above]) =>
      forbid(
        `${layer}-imports-downwards`,
        { path: `^renderer/${layer}/` },
        { path: `^renderer/(${above})/` },
      ),
    ),
    forbid(
      'features-know-only-the-contract',
      { path: '^renderer/features/' },
      { path: '^renderer/games/', pathNot: '^renderer/games/contract\\.ts$' },
    ),
    // A game is any folder of shared/ or renderer/games/ that is not common to all.
    forbid(
      'only-registries-know-games',
      {
        path: `^(main/|renderer/(?!games/)|renderer/games/(common/|[^/]+$)|shared/((${SHARED_COMMON})/|[^/]+$))`,
        pathNot: ['^shared/games\\.ts$', '^renderer/app/games\\.ts$'],
      },
      { path: `^(shared/(?!(${SHARED_COMMON})/)|renderer/games/(?!common/))[^/]+/` },
    ),
    forbid(
      'no-game-imports-another',
      { path: `^(?:shared|renderer/games)/(?!(?:${SHARED_COMMON}|common)/)([^/]+)/` },
      { path: `^(shared|renderer/games)/(?!(${SHARED_COMMON}|common|$1)/)[^/]+/` },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
};
