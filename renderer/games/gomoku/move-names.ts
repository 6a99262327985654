import { isPoint } from '#shared/gomoku/position';
import { t } from '../../shell/preferences';

export function moveName(move: string): string {
  return isPoint(move) ? move : t('gomoku.word', { move: move.replace('-', '_') });
}
