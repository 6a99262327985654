// The footer of a game: the first-time guide, and afterwards the key hints. It never covers the board.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameTypes } from '#shared/core/game';
import type { Match } from '#shared/play/match';
import { Button } from '../../ui/buttons';
import { Hints, type Hint } from '../../ui/hints';
import { useMatchStatus } from '../../ui/use-match';
import type { GameHost } from '../contract';
import { useHost } from './host';

export interface GuideStep<T extends GameTypes> {
  text: string;
  /** The step ends with such an event, or else after this many turns. */
  until?(event: T['event']): boolean;
  turns: number;
}

const CLOSING_TURNS = 4;

interface Props<T extends GameTypes> {
  match: Match<T>;
  steps: GuideStep<T>[];
}

function Guide<T extends GameTypes>({ match, steps }: Props<T>): VNode {
  const { guides, t } = useHost();
  const { game } = match;
  const done = Math.min(guides.stepsDone(game.id), steps.length);
  const isClosing = done === steps.length;
  const step = steps.at(done) ?? { text: t('guide.closing'), turns: CLOSING_TURNS };
  useLayoutEffect(() => {
    const lastTurn = game.turns(match.state) + step.turns;
    return match.watch((events) => {
      if (game.turns(match.state) < lastTurn && !events.some((event) => step.until?.(event))) return;
      if (isClosing) guides.finish(game.id);
      else guides.setStepsDone(game.id, done + 1);
    });
  }, [match, done]);
  return (
    <footer class="prompt guide">
      <span class="note" aria-hidden>{`${done + 1}/${steps.length + 1}`}</span>
      <p aria-live="polite">{step.text}</p>
      <Button label={t(isClosing ? 'guide.done' : 'guide.skip')} onClick={() => guides.finish(game.id)} />
    </footer>
  );
}

/** With no steps, as for two players, there is no guide. */
export function useIsGuided<T extends GameTypes>({ match, steps }: Props<T>): boolean {
  const { guides } = useHost();
  return steps.length > 0 && match.policy.showsAids && guides.isWanted(match.game.id);
}

export function GuideOrHints<T extends GameTypes>({
  hints,
  ...guide
}: Props<T> & { hints: Hint[][] }): VNode {
  const { t } = useHost();
  const { match } = guide;
  const { isWatching, isOver } = useMatchStatus(match);
  const isGuided = useIsGuided(guide);
  if (isWatching && !isOver)
    return (
      <footer class="prompt guide">
        <p>{t('watch.note')}</p>
        <Button label={t('watch.stop')} onClick={() => match.toggleWatching()} />
      </footer>
    );
  return isGuided && !isOver ? <Guide {...guide} /> : <Hints groups={hints} />;
}

/** The hints of a game that is played on a `BoardGrid`. None of them holds after the end. */
export function boardHints(
  { keyboard, t }: GameHost,
  isOver: boolean,
  pointerText: string,
  chooseText: string,
): Hint[] {
  if (isOver) return [];
  return [
    { id: 'board.pointer', keys: [], text: pointerText },
    {
      id: 'board.arrows',
      keys: ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'].map(keyboard.label),
      text: t('hint.cursor'),
    },
    { id: 'board.choose', keys: [keyboard.label('Enter')], text: chooseText },
  ];
}
