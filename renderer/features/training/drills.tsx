import { Play, Target, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import { readRecord } from '#shared/core/record';
import { GAME_IDS, GAMES } from '#shared/games';
import { phrase } from '#shared/text/phrase';
import { isDue } from '#shared/training/drills';
import type { Drill } from '#shared/training/progress';
import { Button, IconButton, onFirstClick } from '../../ui/buttons';
import { BoardPicture } from '../common/board-picture';
import { GameTabs, Page } from '../common/page';
import { NothingYet, RoomForMore } from '../common/play-prompt';
import type { Route } from '../navigation';
import { kindOf } from '../review/kinds';
import { useServices, type Services } from '../services';
import { OpenersButton } from './openers';

const PAGE_SIZE = 24;

function dueText({ locale, t }: Pick<Services, 'locale' | 't'>, drill: Drill): string {
  const now = new Date();
  if (drill.due === null) return t('drills.learned');
  if (isDue(drill, now)) return t('drills.dueNow');
  const date = locale.date(drill.due);
  return date === locale.date(now.toISOString()) ? t('drills.dueToday') : t('drills.dueOn', { date });
}

function DrillPicture({ drill }: { drill: Drill }): VNode {
  const record = useMemo(() => readRecord(drill.before, GAMES), [drill.id]);
  return <BoardPicture record={record} />;
}

/** The drill that comes first, and the way into all that are due. */
function UpNext({ drills, onPractise }: { drills: Drill[]; onPractise: (chosen: Drill[]) => void }): VNode {
  const { t } = useServices();
  const due = drills.filter((drill) => isDue(drill, new Date()));
  const learned = drills.filter((drill) => drill.due === null).length;
  return (
    <section class="panel hero">
      <DrillPicture drill={drills[0]} />
      <div>
        <h2>{t('drills.headline', { count: due.length })}</h2>
        <p class="note">
          {t('drills.counts', { due: due.length, waiting: drills.length - due.length - learned, learned })}{' '}
          {t('drills.note')}
        </p>
        {due.length > 0 && (
          <Button primary icon={Play} label={t('review.practise')} onClick={() => onPractise(due)} />
        )}
      </div>
    </section>
  );
}

function DrillCard({ drill, onOpen }: { drill: Drill; onOpen: () => void }): VNode {
  const { locale, toasts, training, t } = useServices();
  const { id, game, kind } = drill;
  const dismiss = (): void => {
    training.setDismissed(id, true);
    toasts.offerUndo(phrase('drills.dismissed'), () => training.setDismissed(id, false));
  };
  return (
    <li class="panel">
      <button type="button" onClick={onOpen}>
        <DrillPicture drill={drill} />
        <strong>{t(kindOf(game, kind).name)}</strong>
        <span class="note">{dueText({ locale, t }, drill)}</span>
      </button>
      <IconButton icon={X} label={t('drills.dismiss')} onClick={onFirstClick(dismiss)} />
    </li>
  );
}

/** Those that are due soonest come first, and the learned ones last. */
function byDue({ due: first }: Drill, { due: second }: Drill): number {
  return Number(first === null) - Number(second === null) || (first ?? '').localeCompare(second ?? '');
}

export function DrillsScreen({ game: firstGame, back }: { game?: GameId | undefined; back: Route }): VNode {
  const { navigation, training, t } = useServices();
  const all = training.progress.drills.toSorted(byDue);
  const [game, setGame] = useState(firstGame ?? all.at(0)?.game ?? GAME_IDS[0]);
  const [count, setCount] = useState(PAGE_SIZE);
  const drills = all.filter((drill) => drill.game === game);
  const practise = (chosen: Drill[]): void =>
    navigation.go({
      screen: 'exercises',
      exercises: chosen.map((drill) => ({ drill })),
      back: { screen: 'drills', game, back },
    });
  return (
    <Page title={t('drills.title')} back={back} actions={<OpenersButton game={game} />}>
      <GameTabs game={game} onChange={setGame} />
      {drills.length === 0 ? (
        <NothingYet game={game} title={t('drills.emptyTitle')} text={t('drills.emptyText')} />
      ) : (
        <div class="showcase" key={game}>
          <UpNext drills={drills} onPractise={practise} />
          <div>
            <ul class="drill-cards" aria-label={t('drills.title')}>
              {drills.slice(0, count).map((drill) => (
                <DrillCard key={drill.id} drill={drill} onOpen={() => practise([drill])} />
              ))}
            </ul>
            {drills.length > count ? (
              <Button label={t('drills.more')} onClick={() => setCount(count + PAGE_SIZE)} />
            ) : (
              <RoomForMore
                game={game}
                icon={Target}
                title={t('drills.openTitle')}
                text={t('drills.emptyText')}
              />
            )}
          </div>
        </div>
      )}
    </Page>
  );
}
