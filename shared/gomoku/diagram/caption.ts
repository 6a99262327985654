import { concluded } from '../../core/game-info';
import { pointName } from '../../core/grid';
import { occasionOf } from '../../core/meta';
import { replay, type GameRecord } from '../../core/record';
import type { DiagramOptions } from '../../diagram/options';
import type { Translate } from '../../text/translator';
import { describeTurn } from '../describe-turn';
import { namesByColor } from '../formats/common';
import { describeOpening, gomoku } from '../rules/game';
import { DEFAULT_OPENING, OPENINGS } from '../rules/openings/table';
import type { GomokuTypes } from '../rules/position';
import type { Figure } from './figure';

/** The players, then the event, the rules and the opening, and then the result of the whole game. */
function aboutGame(record: GameRecord<GomokuTypes>, t: Translate): string[] {
  const { meta, rules } = record;
  const end = concluded(gomoku, replay(gomoku, record), meta);
  const names = namesByColor(record, end, t);
  const opening = [
    ...(rules.opening === DEFAULT_OPENING ? [] : [t(OPENINGS[rules.opening].title)]),
    ...describeOpening(end).map((name) => t(name)),
  ];
  // Without the players, the result names a colour and not "you".
  const result = end.ending && t(gomoku.describeResult(end, { ...meta, players: undefined }));
  return [
    names.flatMap((name, index) =>
      name ? t('gomoku.diagram.player', { name, color: index ? 'white' : 'black' }) : [],
    ),
    [occasionOf(meta).event, t('gomoku.rules', { name: rules.name }), ...opening],
    [result],
  ].map((parts) => parts.filter(Boolean).join(' · '));
}

function aboutTurn({ asked }: Figure, t: Translate): string {
  return t(asked.ending ? gomoku.describeResult(asked, {}) : describeTurn(asked));
}

/** The lines under the board, apart from the title. Some may be empty. */
export function captionOf(
  record: GameRecord<GomokuTypes>,
  figure: Figure,
  { caption }: DiagramOptions,
  t: Translate,
): string[] {
  const { passes, offers } = figure;
  const points = offers.map((cell) => pointName(cell, record.rules.size)).join(', ');
  return [
    ...(caption === 'game' ? aboutGame(record, t) : caption === 'turn' ? [aboutTurn(figure, t)] : []),
    caption === 'game' && points ? t('gomoku.offers', { points }) : '',
    passes.length > 0 ? t('gomoku.diagram.passes', { numbers: passes.join(', ') }) : '',
  ];
}
