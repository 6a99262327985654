import { expect } from 'vitest';
import { replay } from '../core/record';
import { GAMES, MODULES } from '../games';
import { OTHER_KIND } from '../review/review';
import { review } from '../review/reviewer';
import { LANGUAGES, loadTranslator } from '../text/translator';
import { steppingControl } from './control';
import { recordOf } from './records';

const translators = await Promise.all(LANGUAGES.map(loadTranslator));

/** Reviews a game, and checks what holds for every finding: its kind is known, its words format, and its lines replay to their goal. */
export function checkedReview(judge, fields) {
  const record = recordOf(fields);
  const [game, { kinds, playTurn, referee }] = [GAMES[record.game], MODULES[record.game].review];
  const found = review(judge, record, steppingControl());
  for (const { number, kind, why, before, played, line, punishment, goal } of found.mistakes) {
    expect([OTHER_KIND, ...Object.keys(kinds)]).toContain(kind);
    expect(punishment[0].turn).toEqual(played);
    for (const t of translators)
      for (const text of [why, ...[...line, ...punishment].flatMap(({ note }) => note ?? [])])
        expect(t(text)).not.toContain('{');
    const [first, afterLine] = [[], line, punishment].map((steps) => {
      const state = replay(game, before);
      for (const { turn } of steps) playTurn(state, turn, null);
      return state;
    });
    if (goal) expect(referee(goal, first, afterLine), `The line at ${number}`).toBe(true);
  }
  return found;
}
