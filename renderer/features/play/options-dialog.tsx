import { Microscope } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import { titleOf } from '#shared/games';
import type { GameOptions } from '../../games/contract';
import { Button } from '../../ui/buttons';
import { Switch } from '../../ui/fields';
import { ModalDialog } from '../../ui/modal-dialog';
import { SeatNames } from '../profiles/seat-names';
import { useServices } from '../services';
import { canBeCoached } from '../training/coach';
import { OpenersButton } from '../training/openers';
import { areTwoPeople, optionsOf } from './new-games';

/** In a game it opens on that game's options, and Close drops any change. At home a change is kept for Play. */
export function OptionsDialog({ game }: { game: GameId }): VNode {
  const { games, matches, modals, navigation, newGames, opener, settings, t } = useServices();
  const ui = games[game];
  const { coached } = settings.value;
  const running = navigation.match;
  const [options, setOptions] = useState(running ? optionsOf(running) : newGames.lastOptions(game));
  const seating = ui.setUp(options);
  const change = (chosen: GameOptions): void => {
    setOptions(chosen);
    if (!running) newGames.rememberOptions(game, chosen);
  };
  const start = (): void => {
    newGames.rememberOptions(game, options);
    matches.start(newGames.create(game, options), 'new');
  };
  return (
    <ModalDialog title={t('options.title', { game: t(titleOf(game)) })}>
      <div class="dialog-body">
        <ui.Options {...seating} onChange={change} />
        {areTwoPeople(seating.players) && <SeatNames />}
        {canBeCoached(game) && (
          <Switch
            label={t('coach.title')}
            note={t('coach.note')}
            value={coached.includes(game)}
            onChange={(isOn) =>
              settings.change({
                coached: isOn ? [...coached, game] : coached.filter((other) => other !== game),
              })
            }
          />
        )}
      </div>
      <div class="actions">
        <OpenersButton game={game} />
        {ui.Study && (
          <Button
            quiet
            icon={Microscope}
            label={t('study.title')}
            onClick={() => opener.showEmptyStudy(newGames.create(game, options))}
          />
        )}
        <Button label={t('action.close')} onClick={() => modals.close()} />
        <Button primary autofocus label={t('action.newGame')} onClick={start} />
      </div>
    </ModalDialog>
  );
}
