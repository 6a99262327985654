import { expect, test } from 'vitest';
import { recordOf } from '#shared/testing/records';
import { Demonstration } from './demonstration';

const note = { key: 'review.other' };
const EXPLANATION = {
  before: recordOf({ game: 'gomoku', moves: ['h8'] }),
  played: 'a1',
  better: 'i9',
  focus: ['focus'],
  punishment: [{ turn: 'a1' }, { turn: 'i8', note, highlights: ['threat'] }],
  line: [{ turn: 'i9' }],
};

function setUp(explanation = EXPLANATION) {
  const props = {};
  const shown = new Demonstration(explanation, () => ({ set: (change) => Object.assign(props, change) }));
  const picture = () => [
    props.state.turns,
    props.marks.map(({ kind, turn }) => `${kind} ${turn}`).join(),
    props.highlights.join(),
  ];
  return { shown, picture };
}

test('it plays the punishment and then the better line, each from the same position, and stops', () => {
  const { shown, picture } = setUp();
  const pictures = [picture()];
  shown.play();
  do pictures.push(picture());
  while (shown.update(Infinity));
  expect([...pictures, picture()]).toEqual([
    [1, 'played a1,better i9', 'focus'],
    [1, 'played a1', ''],
    [2, 'played a1', ''],
    [3, 'played a1,played i8', 'threat'],
    [1, 'better i9', 'focus'],
    [2, 'better i9', ''],
  ]);
});

test('a step pauses it, and does not pass either end', () => {
  const { shown } = setUp();
  shown.play('better');
  shown.step(-1);
  expect([shown.frame, shown.note, shown.update(Infinity)]).toEqual([
    { line: 'played', steps: 2 },
    note,
    false,
  ]);
  for (let step = 0; step < 9; step++) shown.step(1);
  expect(shown.frame).toEqual({ line: 'better', steps: 1 });
});

test('a drill of release 1, which has no lines, shows its two moves', () => {
  expect(setUp({ ...EXPLANATION, line: [], punishment: [] }).shown.lines).toEqual({
    played: [{ turn: 'a1' }],
    better: [{ turn: 'i9' }],
  });
});
