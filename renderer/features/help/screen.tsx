import { GraduationCap, Info, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { GameId } from '#shared/core/game';
import { GAME_IDS, titleOf } from '#shared/games';
import type { HelpCard } from '../../games/contract';
import { Button } from '../../ui/buttons';
import { Beads } from '../../ui/empty';
import { Segments } from '../../ui/fields';
import { StillPicture } from '../../ui/stage-host';
import { Page } from '../common/page';
import type { Route } from '../navigation';
import { useServices } from '../services';
import { KeySheet } from './key-sheet';

/** A game's id, or `keys`. */
type Topic = string;

const MOST_IN_A_ROW = 3;

function HelpCards({ cards, Heading }: { cards: HelpCard[]; Heading: 'h2' | 'h3' }): VNode {
  const { t } = useServices();
  const basics = cards.length > MOST_IN_A_ROW ? 'in-pairs' : 'in-a-row';
  return (
    <div class={`help-cards ${Heading === 'h2' ? basics : 'rule-sets'}`}>
      {cards.map(({ title, text, picture }, index) => (
        <section key={index} class="panel">
          <StillPicture scene={picture} />
          <Heading>{t(title)}</Heading>
          <p>{t(text)}</p>
        </section>
      ))}
    </div>
  );
}

function HowToPlay({ game }: { game: GameId }): VNode {
  const { games, navigation, t } = useServices();
  const { basics, ruleSets } = useMemo(() => games[game].helpCards(), [game]);
  return (
    <>
      <HelpCards cards={basics} Heading="h2" />
      <section class="panel way-on">
        <Beads icon={GraduationCap} />
        <p>
          <strong>{t('help.lessonsTitle')}</strong>
          <span class="note">{t('help.lessonsText')}</span>
        </p>
        <Button label={t('help.lessons')} onClick={() => navigation.visit('course', game)} />
      </section>
      {ruleSets.length > 0 && (
        <>
          <h2>{t('help.ruleSets')}</h2>
          <HelpCards cards={ruleSets} Heading="h3" />
        </>
      )}
    </>
  );
}

export function HelpScreen({ first, back }: { first: Topic | undefined; back: Route }): VNode {
  const { guides, matches, navigation, t } = useServices();
  const [topic, setTopic] = useState<Topic>(first ?? GAME_IDS[0]);
  const playGuided = (game: GameId): void => {
    guides.restart(game);
    void matches.playOrContinue(game);
  };
  return (
    <Page
      class="steady"
      title={t('help.title')}
      back={back}
      actions={
        <>
          <Button quiet icon={Info} label={t('about.title')} onClick={() => navigation.visit('about')} />
          {topic !== 'keys' && (
            <Button primary icon={Play} label={t('help.guide')} onClick={() => playGuided(topic)} />
          )}
        </>
      }
    >
      <Segments<Topic>
        label={t('help.title')}
        value={topic}
        choices={[...GAME_IDS, 'keys']}
        describe={(choice) => t(choice === 'keys' ? 'keys.title' : titleOf(choice))}
        onChange={setTopic}
      />
      {topic === 'keys' ? <KeySheet /> : <HowToPlay game={topic} />}
    </Page>
  );
}
