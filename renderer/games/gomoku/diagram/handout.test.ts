import { expect, test, vi } from 'vitest';
import { Problem } from '#shared/core/problem';
import { readGameText } from '#shared/files';
import { Handout } from './handout';

const STUDY = readGameText('(;GM[4];B[hh](;W[hi];B[aa])(;W[ii]TR[ii];B[jj];W[hh];B[bb]))');

test('a handout follows the variation in view as far as it is legal, and previews only the latest choice', async () => {
  const preview = vi.fn(async ({ options }) => ({ svg: `move ${options.move}`, missing: '' }));
  const handout = new Handout({ previewDiagram: preview }, STUDY, ['h8', 'i7']);
  expect([handout.choices.value.move, handout.length]).toEqual([2, 3]);
  const stop = handout.watch();
  for (const move of [1, 0, 3]) handout.choose({ move });
  await vi.waitFor(() => expect(handout.preview.value?.svg).toBe('move 3'));
  stop();
  expect(preview.mock.calls.flat()).toMatchObject([
    { record: { moves: ['h8', 'i7', 'j6'], notes: { 2: { sgf: { TR: ['ii'] } } } } },
  ]);
});

test('a file that cannot be saved is reported in the dialog', async () => {
  const save = () => Promise.reject(new Problem('error.file.diskFull'));
  const handout = new Handout({ saveDiagram: save }, STUDY, []);
  await handout.savePicture('png');
  expect(handout.report.value).toEqual({ key: 'error.file.diskFull' });
});
