import { lines } from '#shared/lines/rules/game';
import { pointsFor } from '#shared/lines/rules/rules';
import { phrase } from '#shared/text/phrase';
import type { GameUi, HelpCard } from '../contract';
import { SCORED_LENGTHS, scoreTable } from './view/score-table';
import { LinesView } from './view/view';

const PICTURED_SEED = 4;

/** The rows come in one text, parted by spaces. */
export function pictureOf(rows: string, markers = true): LinesView {
  const start = { board: rows.split(' ') };
  const state = lines.begin({ rules: lines.readRules({ markers }), seed: PICTURED_SEED, start });
  return new LinesView({ state, seed: PICTURED_SEED, isBare: true });
}

function card(name: 'move' | 'line' | 'room', rows: string, move?: string): HelpCard {
  const picture = pictureOf(rows, name === 'room');
  if (move) picture.set({ marks: [{ kind: 'better', turn: move }] });
  return { title: phrase(`lines.help.${name}.title`), text: phrase(`lines.help.${name}.text`), picture };
}

export const linesHelpCards: GameUi['helpCards'] = () => ({
  basics: [
    card(
      'move',
      '......... ......... ....3.... ....5.... .2..6.... ....4.... ....7.... ...3..... .........',
      'b5-h5',
    ),
    card(
      'line',
      '......... .1....... ..1...4.. ...1..... ......... ..6..1... ......... ...3...1. .........',
      'h2-e5',
    ),
    card('room', '3.5..7..2 .1..46.8. 2..8..1.. .74..2..5 6..31..4. ..5...87. 81..6.3.. ..2.4..61 4.7..15..'),
    {
      title: phrase('lines.help.score.title'),
      text: phrase(
        'lines.help.score.text',
        Object.fromEntries(SCORED_LENGTHS.map((balls) => [`for${balls}`, pointsFor(balls)])),
      ),
      picture: scoreTable,
    },
  ],
  ruleSets: [],
});
