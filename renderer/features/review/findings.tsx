// A review's findings: as a summary, and as the whole list.
import { Eye, Target } from 'lucide-preact';
import type { VNode } from 'preact';
import type { GameId } from '#shared/core/game';
import type { Mistake } from '#shared/review/review';
import { keyMoments, kindToWorkOn } from '#shared/review/summary';
import { Button } from '../../ui/buttons';
import { VirtualList } from '../../ui/virtual-list';
import { useServices } from '../services';
import { marksOf } from './demonstration';
import { Grade } from './grade';
import { kindOf } from './kinds';
import type { ReviewBrowser } from './review-browser';

const ROW_REM = 4.5;

interface Props {
  game: GameId;
  browser: ReviewBrowser;
  onPractise: (mistakes: Mistake[]) => void;
}

function Finding({ game, browser, onPractise, mistake }: Props & { mistake: Mistake }): VNode {
  const { t } = useServices();
  const { number, until, severity, why, isDrill } = mistake;
  const isChosen = mistake === browser.chosen;
  return (
    <div class={`finding ${isChosen ? 'chosen' : ''}`}>
      <button type="button" aria-current={isChosen} onClick={() => browser.choose(mistake)}>
        <Grade grade={severity}>
          {t('review.heading', { game, number: until ? `${number}–${until}` : number, severity })}
        </Grade>
        {t(why)}
      </button>
      {isChosen && (
        <p class="mark-legend note">
          {marksOf(mistake).map(({ kind }) => (
            <span key={kind} style={{ '--tone': `var(--${kind})` }}>
              {t('review.mark', { kind })}
            </span>
          ))}
        </p>
      )}
      {isChosen && (
        <div class="actions">
          <Button primary icon={Eye} label={t('review.showMe')} onClick={() => browser.showMe()} />
          {isDrill && (
            <Button icon={Target} label={t('review.tryIt')} onClick={() => onPractise([mistake])} />
          )}
        </div>
      )}
    </div>
  );
}

export function Summary(props: Props): VNode {
  const { t } = useServices();
  const { game, browser } = props;
  const { mistakes, goodMoves } = browser;
  const kind = kindToWorkOn(mistakes);
  return (
    <div class="mistakes summary">
      <h2>{t('review.keyMoments')}</h2>
      {mistakes.length === 0 && <p class="note">{t('review.flawless')}</p>}
      {keyMoments(mistakes).map((mistake) => (
        <Finding key={mistake} {...props} mistake={mistake} />
      ))}
      {kind && (
        <>
          <h2>{t('review.workOn')}</h2>
          <p class="advice">{t(kindOf(game, kind).advice)}</p>
        </>
      )}
      {goodMoves.length > 0 && <h2>{t('review.wentWell')}</h2>}
      {goodMoves.map((move) => (
        <div class="finding" key={move}>
          <button type="button" onClick={() => browser.chooseGoodMove(move)}>
            <Grade grade="good">{t('review.goodHeading', { game, number: move.number })}</Grade>
            {t(move.why)}
          </button>
        </div>
      ))}
    </div>
  );
}

export function AllFindings(props: Props): VNode {
  const { t } = useServices();
  const { mistakes, chosen } = props.browser;
  return (
    <VirtualList
      class="mistakes"
      label={t('review.mistakes')}
      count={mistakes.length}
      rowRem={ROW_REM}
      rowsVary
      currentRow={chosen && mistakes.indexOf(chosen)}
    >
      {(index) => <Finding {...props} mistake={mistakes[index]} />}
    </VirtualList>
  );
}
