import {
  CalendarDays,
  ChartLine,
  CircleHelp,
  LibraryBig,
  Microscope,
  Play,
  Puzzle,
  Settings,
  SlidersHorizontal,
  Target,
  Trophy,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import { describeTally, describeValue, personalOutcomesOf, type ScoreTable } from '#shared/core/scores';
import { GAME_IDS, GAMES, titleOf } from '#shared/games';
import { phrase, type Phrase } from '#shared/text/phrase';
import { streakOf } from '#shared/training/daily';
import { isDue } from '#shared/training/drills';
import iconUrl from '../../../assets/icon.svg';
import { Button, IconButton } from '../../ui/buttons';
import { StillPicture } from '../../ui/stage-host';
import { Title } from '../../ui/title';
import { useToday } from '../daily/use-today';
import { ProfileButton } from '../profiles/controls';
import { useServices } from '../services';

/** Among several profiles, another person's record bears their name, and the tally is the player's own. */
function describeBest(game: GameId, table: ScoreTable | undefined, ownName: string | undefined): Phrase[] {
  const best = table?.entries.at(0);
  if (best) {
    const [result, { name }] = [describeValue(best), best];
    return [
      ownName && name !== ownName ? phrase('home.bestOf', { result, name }) : phrase('home.best', { result }),
    ];
  }
  const tally = ownName ? table?.players?.find(({ name }) => name === ownName)?.tally : table?.tally;
  if (!table || !tally) return [phrase('home.noResult')];
  const outcomes = GAMES[game].outcomes(table.subject);
  return describeTally(tally, ownName ? personalOutcomesOf(outcomes) : outcomes);
}

function GameCard({ id }: { id: GameId }): VNode {
  const { games, library, locale, matches, modals, navigation, newGames, profiles, scores, t } =
    useServices();
  const ui = games[id];
  const picture = useMemo(() => ui.picture(), [ui]);
  const unfinished = matches.unfinished.value.filter(({ game }) => game === id);
  const last = unfinished.at(0);
  const { rules, players } = ui.setUp(newGames.lastOptions(id));
  const key = last?.subject ?? GAMES[id].leaderboardKey(rules, { players });
  const title = t(titleOf(id));
  const action = t(last ? 'action.continue' : 'action.play');
  const showUnfinished = (): void => {
    library.setFilter({ game: id });
    navigation.visit('library');
  };
  return (
    <section class="card" aria-label={title}>
      <StillPicture scene={picture} isEager />
      <h2>{title}</h2>
      <p class="note">
        {locale.join([
          ...(last?.daily ? [phrase('daily.title')] : []),
          ...GAMES[id].describeLeaderboard(key),
        ])}
        {unfinished.length > 1 && (
          <button type="button" class="link" onClick={showUnfinished}>
            {t('home.unfinished', { count: unfinished.length - 1 })}
          </button>
        )}
      </p>
      <p class="best">
        {locale.join(
          describeBest(id, scores.find(id, key), profiles.areSeveral ? profiles.active.name : undefined),
        )}
      </p>
      <div class="card-actions">
        <button
          type="button"
          class="button primary"
          aria-label={`${action} ${title}`}
          onClick={() => void matches.playOrContinue(id)}
        >
          <Play aria-hidden />
          {action}
        </button>
        <IconButton
          icon={SlidersHorizontal}
          label={t('options.title', { game: title })}
          onClick={() => modals.open({ kind: 'options', game: id })}
        />
      </div>
    </section>
  );
}

export function HomeScreen(): VNode {
  const { modals, navigation, profiles, runCommand, training, t } = useServices();
  const now = useToday();
  const streak = streakOf(training.progress, now);
  const due = training.progress.drills.filter((drill) => isDue(drill, now)).length;
  return (
    <main class="screen home">
      <header>
        <img src={iconUrl} alt="" />
        <div>
          <Title text={t('app.name')} />
          <p class="note">{t('app.tagline')}</p>
        </div>
        <nav>
          {profiles.areSeveral && (
            <ProfileButton
              profile={profiles.active}
              title={t('profiles.switch')}
              onClick={() => modals.open({ kind: 'profiles' })}
            />
          )}
          <Button icon={Trophy} label={t('scores.title')} onClick={() => navigation.visit('scores')} />
          <Button icon={Settings} label={t('settings.title')} onClick={() => navigation.visit('settings')} />
          <IconButton icon={CircleHelp} label={t('help.title')} onClick={() => navigation.visit('help')} />
        </nav>
      </header>
      <div class="cards">
        {GAME_IDS.map((id) => (
          <GameCard key={id} id={id} />
        ))}
      </div>
      <nav class="more" aria-label={t('home.more')}>
        <Button
          icon={CalendarDays}
          label={streak > 0 ? t('home.daily', { days: streak }) : t('daily.title')}
          onClick={() => navigation.visit('daily')}
        />
        <Button icon={Puzzle} label={t('puzzles.title')} onClick={() => navigation.visit('puzzles')} />
        <Button
          icon={Target}
          label={due > 0 ? t('home.drills', { due }) : t('drills.title')}
          onClick={() => navigation.visit('drills')}
        />
        <Button icon={Microscope} label={t('study.title')} onClick={() => runCommand('study')} />
        <Button icon={LibraryBig} label={t('library.title')} onClick={() => navigation.visit('library')} />
        <Button icon={ChartLine} label={t('progress.title')} onClick={() => navigation.visit('progress')} />
      </nav>
    </main>
  );
}
