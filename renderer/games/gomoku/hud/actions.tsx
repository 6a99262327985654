// The buttons around the board.
import { ArrowLeftRight, Flag, Handshake, Microscope, SkipForward } from 'lucide-preact';
import type { VNode } from 'preact';
import { computerOf } from '#shared/core/meta';
import { isInOpening, mayPass, seatToAct, type GomokuTypes } from '#shared/gomoku/rules/position';
import type { Match } from '#shared/play/match';
import { seatName } from '#shared/play/seat-name';
import { phrase } from '#shared/text/phrase';
import { Button } from '../../../ui/buttons';
import { useHost } from '../../common/host';
import type { DrawOffers } from '../input/draw-offers';
import { moveName } from './move-names';

interface Props {
  match: Match<GomokuTypes>;
  isComputersTurn: boolean;
  drawOffers: DrawOffers;
  onMove: (move: string) => void;
}

export function Actions({ match, isComputersTurn, drawOffers, onMove }: Props): VNode {
  const { modals, commands, t } = useHost();
  const { state, session } = match;
  const computer = computerOf(session.meta);
  const cannotMove = state.ending !== null || isComputersTurn;
  // Changing seats would be mistaken for the opening's own swap.
  const isOpeningUnderWay = isInOpening(state) && state.turns > 0;
  const swap = (): void => match.swapSeats();
  const resign = async (): Promise<void> => {
    const player = seatName(t, session.meta.players ?? [], seatToAct(state));
    const text = phrase(computer ? 'gomoku.resignText' : 'gomoku.resignTextOf', { player });
    if (
      await modals.confirm({
        title: 'gomoku.resignTitle',
        text,
        agree: 'gomoku.resign',
        refuse: 'replace.keep',
      })
    )
      onMove('resign');
  };
  return (
    <>
      <div>
        {computer && !isOpeningUnderWay && (
          <Button
            icon={ArrowLeftRight}
            label={t('gomoku.swapSides', { color: computer.seat === state.blackSeat ? 'black' : 'white' })}
            disabled={state.ending !== null}
            onClick={() => (session.canUndo ? commands.offerHelp(match, 'swap', swap) : swap())}
          />
        )}
        <Button icon={Microscope} label={t('study.open')} onClick={() => commands.run('study')} />
      </div>
      <div>
        {state.rules.name === 'renju' && (
          <Button
            icon={SkipForward}
            label={moveName(t, 'pass')}
            disabled={cannotMove || !mayPass(state) || !state.board.some(Boolean)}
            onClick={() => onMove('pass')}
          />
        )}
        <Button
          icon={Handshake}
          label={t('gomoku.draw.offer')}
          disabled={cannotMove || !drawOffers.isAllowed}
          onClick={() => void drawOffers.offer()}
        />
        <Button
          icon={Flag}
          label={t('gomoku.resign')}
          disabled={cannotMove || state.turns === 0}
          onClick={() => void resign()}
        />
      </div>
    </>
  );
}
