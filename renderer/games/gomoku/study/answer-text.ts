import { colorOf, otherStone, type Stone } from '#shared/gomoku/rules/stones';
import type { Answer } from '#shared/gomoku/solver/questions';
import { phrase, type Phrase } from '#shared/text/phrase';

/** An answer's headline, and what qualifies it. Only what is proved is called none. */
export function describeAnswer(answer: Answer, toMove: Stone, isRunning: boolean): Phrase[] {
  const { wanted, threats, win, trap, defences } = answer;
  const values = { threats, color: colorOf(wanted === 'win' ? toMove : otherStone(toMove)) };
  if (win === 'unknown') return [phrase(isRunning ? 'study.solve.searching' : 'study.solve.unknown', values)];
  if (win === 'none') return [phrase(wanted === 'win' ? 'study.solve.none' : 'study.solve.noThreat', values)];
  if (wanted === 'win')
    return [
      phrase('study.solve.win', { ...values, moves: win.moves }),
      ...(trap ? [phrase('study.solve.trap', trap)] : []),
      phrase(win.isShortest ? 'study.solve.shortest' : 'study.solve.maybeLonger'),
    ];
  const threat = phrase('study.solve.threat', { ...values, moves: win.moves });
  if (isRunning) return [threat];
  if (defences?.undecided.length === 0)
    return [threat, phrase('study.solve.defences', { count: defences.holding.length })];
  return [threat, phrase('study.solve.incomplete')];
}
