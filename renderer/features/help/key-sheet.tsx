import type { ComponentChildren, VNode } from 'preact';
import { COMMAND_NAMES, COMMANDS } from '#shared/commands';
import { GAME_IDS, titleOf } from '#shared/games';
import type { MessageKey } from '#shared/text/phrase';
import type { KeyRow } from '../../games/contract';
import { Button } from '../../ui/buttons';
import { useServices } from '../services';

function Keys({
  title,
  rows,
  children,
}: {
  title: string;
  rows: KeyRow[];
  children?: ComponentChildren;
}): VNode {
  return (
    <section class="panel">
      <h2>{title}</h2>
      <dl>
        {rows.map(({ text, keys }) => (
          <div key={text}>
            <dt>{text}</dt>
            <dd>
              {keys.map((key, index) => (
                <kbd key={index}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      {children}
    </section>
  );
}

/** The keys as they are bound now. */
export function KeySheet(): VNode {
  const { games, keyboard, navigation, t } = useServices();
  const row = (text: MessageKey, ...codes: string[]): KeyRow => ({
    text: t(text),
    keys: codes.map(keyboard.label),
  });
  const commands = COMMAND_NAMES.filter((command) => COMMANDS[command].shortcut).map((command) => ({
    text: t(COMMANDS[command].label),
    keys: [keyboard.shortcutLabel(command)],
  }));
  return (
    <div class="key-sheet">
      <div>
        {GAME_IDS.map((game) => {
          const { keys } = games[game];
          return (
            keys && (
              <Keys key={game} title={t(titleOf(game))} rows={keys.rows()}>
                <Button
                  label={t('keys.change')}
                  onClick={() =>
                    navigation.go({ screen: 'settings', page: keys.page, back: navigation.here })
                  }
                />
              </Keys>
            )
          );
        })}
      </div>
      <div>
        <Keys
          title={t('keys.boards')}
          rows={[
            row('hint.cursor', 'ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'),
            row('keys.choose', 'Enter', 'Space'),
            row('keys.cancel', 'Escape'),
            row('board.read', 'KeyB'),
          ]}
        />
        <Keys
          title={t('keys.replays')}
          rows={[
            row('study.stepHint', 'ArrowLeft', 'ArrowRight'),
            row('keys.ends', 'Home', 'End'),
            row('keys.playPause', 'Space'),
          ]}
        />
        <Keys
          title={t('study.title')}
          rows={[
            row('study.stepHint', 'ArrowLeft', 'ArrowRight'),
            row('study.acrossHint', 'ArrowUp', 'ArrowDown'),
            row('study.cursorKeys', 'Enter', 'Escape'),
          ]}
        />
      </div>
      <div>
        <Keys
          title={t('keys.anywhere')}
          rows={[row('keys.focus', 'Tab'), row('keys.leave', 'Escape'), ...commands]}
        />
      </div>
    </div>
  );
}
