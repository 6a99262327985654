// Damage for fuzzing: near misses of good input reach far deeper into a parser than noise does.
import fc from 'fast-check';

const SNIPPETS = [
  ...'()[]{};:,.\\"@#-+×0 \n\0'.split(''),
  ...[
    'null',
    '-1',
    '1e999',
    '9007199254740993',
    '0.5',
    '[]',
    '{}',
    '""',
    '__proto__',
    'constructor',
    '\uFEFF',
    '\uD800',
  ],
  ...[
    'pass',
    'resign',
    'z99',
    'AB[aa:zz]',
    'SZ[0]',
    'XM[x]',
    'XC[0+0]',
    'BL[1e999]',
    'v115@',
    'vh',
    '?',
    'AAA',
    '/',
  ],
];

const edit = fc.record({
  at: fc.nat(),
  cut: fc.oneof(fc.nat(2), fc.nat(30)),
  put: fc.oneof(fc.constantFrom('', ...SNIPPETS), fc.string({ maxLength: 2 }), fc.nat()),
});

/** One of the texts after a few edits. A number stands for a stretch copied from elsewhere in it. */
export function mutationsOf(texts: readonly string[]) {
  return fc
    .tuple(fc.constantFrom(...texts), fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([original, edits]) =>
      edits.reduce((text, { at, cut, put }) => {
        const [place, source] = [at, Number(put)].map((index) => index % (text.length + 1));
        return (
          text.slice(0, place) +
          (typeof put === 'string' ? put : text.slice(source, source + 12)) +
          text.slice(place + cut)
        );
      }, original),
    );
}

function pathsIn(value, path = []) {
  const children = typeof value === 'object' && value ? Object.entries(value) : [];
  return [path, ...children.slice(0, 20).flatMap(([key, child]) => pathsIn(child, [...path, key]))];
}

function withPart(value, [key, ...rest], part) {
  if (key === undefined) return part;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: withPart(value[key], rest, part),
  });
}

const strangeValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -2, max: 45 }),
  fc.constantFrom(
    undefined,
    2 ** 53,
    1e9,
    '../../escape',
    '/escape',
    '..\\escape',
    'toString',
    '__proto__',
    'a1',
    'I',
    'X',
  ),
);

/** One of the values with one of its parts replaced, which is still well-formed JSON. */
export function variationsOf(values: readonly unknown[]) {
  return fc
    .constantFrom(...values)
    .chain((value) =>
      fc
        .tuple(fc.constantFrom(...pathsIn(value)), strangeValue)
        .map(([path, part]) => withPart(value, path, part)),
    );
}
