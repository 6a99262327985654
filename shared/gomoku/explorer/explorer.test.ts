import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pointName, readPoint } from '../../core/grid';
import { addChild, fromTree } from '../../core/tree';
import { writeGameFile } from '../../files';
import { recordOf } from '../../testing/records';
import { inEnglish } from '../../text/translator';
import { symmetriesOf } from '../rules/symmetry';
import { indexFile, positionAfter, queryAfter } from '../testing/explorer';
import { bytesOf, LIB_HEADER, libText, rifText } from '../testing/renju-files';
import { gomokuIndexer } from './indexer';

const collectionOf = (games) => indexFile('rif', Buffer.from(rifText(games)));
const ask = ({ index }, ...question: Parameters<typeof queryAfter>) =>
  gomokuIndexer.search(index, queryAfter(...question));

describe('a collection', () => {
  const source = collectionOf([
    { moves: 'h8 h9 i10 g9', bresult: 1 },
    { moves: 'h8 i8 j7 i9 a1', bresult: 0, black: 2, white: 3, tournament: 2 },
    { moves: 'i10 h9 h8 j9', bresult: 0.5, rule: 2 },
    { moves: 'h8 h8' },
    { moves: 'h8 g7', bresult: '' },
  ]);

  test('moves that a symmetry makes the same are counted together', () => {
    expect(ask(source, 'h8')).toMatchObject({
      total: { games: 3, black: 1, draw: 0, white: 1 },
      moves: [
        { move: 'h9', twins: ['i8', 'g8', 'h7'], games: 2, black: 1, white: 1 },
        { move: 'i9', games: 1, black: 0, draw: 0, white: 0 },
      ],
    });
  });

  test('turned and transposed games are found, and their moves are turned to match the board', () => {
    const { moves, games } = ask(source, 'h8 h7 g6');
    expect(moves.map(({ move, games: count }) => [move, count])).toEqual([
      ['i7', 2],
      ['f7', 1],
    ]);
    expect(games.map(({ number, date }) => [number, date])).toEqual([
      [1, '2023'],
      [0, '2020-04-05'],
      [2, '2020-04-05'],
    ]);
  });

  test('a game that ends in the position is listed, with no move', () => {
    expect(ask(source, 'h8 i9')).toMatchObject({ total: { games: 1 }, moves: [] });
  });

  test.each([
    [{ player: 'b' }, [1, 0, 2, 3]],
    [{ player: 'B', color: 'black' }, [1]],
    [{ player: 'третий, ИГРОК', color: 'white' }, [1]],
    [{ player: 'b игрок' }, []],
    [{ event: 'cup spr' }, [0, 2, 3]],
    [{ event: 'cúp', rules: 'standard' }, [2]],
    [{ player: ' ', color: 'white' }, [1, 0, 2, 3]],
  ])('the search %j', (search, numbers) => {
    expect(ask(source, '', search).games.map(({ number }) => number)).toEqual(numbers);
  });

  test('a game that cannot be read is counted and named', () => {
    expect(source.contents).toMatchObject({ count: 4, skipped: 1 });
    expect(inEnglish(source.contents.problems[0])).toMatch(/^Game 4 of a.rif .* h8 is already occupied/);
    expect(() => collectionOf([{ moves: 'z1' }])).toThrow('Move 1');
  });

  test('a game opens at the position, turned to match unless its comment may name points', () => {
    const opened = gomokuIndexer.open(source.kept[1], positionAfter('h8 h7 g6'));
    expect(opened).toMatchObject({ position: 3, record: { moves: ['h8', 'h7', 'g6', 'i7', 'a15'] } });
    const [commented] = collectionOf([{ moves: 'h8 i8 j7', info: 'j7 is new' }]).kept;
    expect(gomokuIndexer.open(commented, positionAfter('h8 h7'))).toMatchObject({
      position: 2,
      record: { moves: ['h8', 'i8', 'j7'] },
    });
  });

  test('a game that goes on after a foul opens up to the foul, and says so', () => {
    const [game] = collectionOf([{ moves: 'g8 a1 i8 a3 h7 a5 h9 a7 h8 a9 f8' }]).kept;
    const { record, warning } = gomokuIndexer.open(game, positionAfter(''));
    expect(record.moves).toHaveLength(9);
    expect(inEnglish(warning)).toContain('after move 9');
  });

  test('games come a page at a time', () => {
    const many = collectionOf(Array(70).fill({ moves: 'h8' }));
    const pages = [0, 50].flatMap((from) => ask(many, '', {}, from).games);
    expect(pages.map(({ number }) => number)).toEqual([...Array(70).keys()]);
  });

  test('set-up stones, passes, the side to move and the board’s size all count', () => {
    const sgf = '(;AB[hh]AW[hg];B[if])(;RU[renju];B[hh];W[hg];B[];W[aa])(;SZ[19];B[jj];W[ji])';
    const games = indexFile('sgf', Buffer.from(sgf));
    const movesAfter = (moves: string) => ask(games, moves).moves.map(({ move }) => move);
    expect(ask(games, '').total.games).toBe(1);
    expect(movesAfter('h8 h9')).toEqual(['i10', 'pass']);
    expect(movesAfter('h8 h9 pass')).toEqual(['o15']);
    const large = gomokuIndexer.search(games.index, {
      position: positionAfter('j10', 19),
      search: {},
      from: 0,
    });
    expect(large.moves).toMatchObject([{ move: 'j11', games: 1 }]);
  });
});

test('a library gives its comments, labels, marks and numbers of lines', () => {
  const body = `\x78\x08${libText('Centre')}\x69\x99\0\x01${libText('Indirect')}${libText('I')}\x89\xc0\x5a\x40\x88\xc0\x01\x43\0\x01${libText('x')}`;
  const library = indexFile('lib', bytesOf(LIB_HEADER + body));
  expect(library.contents).toMatchObject({ kind: 'library', count: 5 });
  expect(ask(library, 'h8')).toMatchObject({
    isFound: true,
    isTurned: false,
    comment: 'Centre',
    moves: [
      { move: 'i9', lines: 2, label: 'I', comment: 'Indirect', isMarked: true },
      { move: 'h9', lines: 1, label: '', comment: '', isMarked: false },
      { move: 'o15', lines: 0, label: 'x' },
    ],
  });
  expect(ask(library, 'h8 g7')).toMatchObject({
    isTurned: true,
    comment: 'Indirect',
    moves: [{ move: 'g9' }, { move: 'f6' }],
  });
  expect(ask(library, 'h8 a2')).toMatchObject({ isFound: false, moves: [] });
});

describe('whatever the games', () => {
  const SYMMETRIES = symmetriesOf(15);
  const turn = (map, move: string) => pointName(map(readPoint(move, 15)), 15);
  // So few points that games often meet.
  const POINTS = ['h8', 'h9', 'i8', 'g8', 'h7', 'i9', 'g7', 'i7'];
  const line = fc.shuffledSubarray(POINTS, { minLength: 1, maxLength: 6 });
  const cases = fc.record({
    lines: fc.array(line, { minLength: 1, maxLength: 40, size: 'max' }),
    length: fc.nat(5),
  });

  function libraryOf(lines: string[][]) {
    const root = { move: null, note: {}, children: [] };
    for (const moves of lines)
      moves.reduce(
        (node, move) => node.children.find((child) => child.move === move) ?? addChild(node, move),
        root,
      ).note.comment = moves.join();
    return indexFile(
      'lib',
      writeGameFile('a.lib', recordOf({ game: 'gomoku', ...fromTree(root) })) as Uint8Array,
    );
  }
  const gamesOf = (lines: string[][]) =>
    collectionOf(lines.map((moves, index) => ({ moves: moves.join(' '), bresult: (index % 3) / 2 })));

  /** An answer with its points turned. Which of a move's twins stands for it depends on how the board is turned. */
  const turned = (answer, map) => ({
    ...answer,
    isTurned: undefined,
    moves: answer.moves.map(({ move, twins, ...rest }) => ({
      ...rest,
      points: [move, ...twins].map((point) => turn(map, point)).sort(),
    })),
  });

  test.each([
    ['a collection', gamesOf],
    ['a library', libraryOf],
  ])('%s gives one answer under all eight symmetries', (_, sourceOf) => {
    fc.assert(
      fc.property(cases, ({ lines, length }) => {
        const [source, moves] = [sourceOf(lines), lines[0].slice(0, length)];
        const answer = ask(source, moves.join(' '));
        expect(answer.isFound ?? answer.total.games > 0).toBe(true);
        for (const map of SYMMETRIES) {
          const other = ask(source, moves.map((move) => turn(map, move)).join(' '));
          expect(turned(other, SYMMETRIES[0])).toEqual(turned(answer, map));
        }
      }),
    );
  });

  test('a collection gives one answer however each game is turned, and in whatever order it reached the position', () => {
    fc.assert(
      fc.property(cases, fc.infiniteStream(fc.nat(7)), ({ lines, length }, choices) => {
        const moves = lines[0].slice(0, length);
        const changed = lines.map((game) => {
          const map = SYMMETRIES[choices.next().value];
          // Each side's first two moves change places, if both come before the position.
          const order = [...game.keys()].map((at) =>
            at < 4 && (at | 2) < Math.min(moves.length, game.length) ? at ^ 2 : at,
          );
          return order.map((at) => turn(map, game[at]));
        });
        expect(ask(gamesOf(changed), moves.join(' '))).toEqual(ask(gamesOf(lines), moves.join(' ')));
      }),
    );
  });

  test('both kinds agree with a comparison of whole boards', () => {
    fc.assert(
      fc.property(cases, ({ lines, length }) => {
        const moves = lines[0].slice(0, length);
        const wanted = positionAfter(moves.join(' ')).board.join();
        const expected = new Map<string, number>();
        for (const game of lines.filter((other) => other.length > moves.length)) {
          const fitting = SYMMETRIES.map((map) => game.map((move) => turn(map, move))).filter(
            (other) => positionAfter(other.slice(0, moves.length).join(' ')).board.join() === wanted,
          );
          const points = [...new Set(fitting.map((other) => other[moves.length]))].sort().join();
          if (points) expected.set(points, (expected.get(points) ?? 0) + 1);
        }
        const [inGames, inLibrary] = [gamesOf, libraryOf].map(
          (sourceOf) => turned(ask(sourceOf(lines), moves.join(' ')), SYMMETRIES[0]).moves,
        );
        expect(new Map(inGames.map(({ points, games }) => [points.join(), games]))).toEqual(expected);
        expect(inLibrary.map(({ points }) => points.join()).sort()).toEqual([...expected.keys()].sort());
      }),
    );
  });
});
