import { ArrowRight, CircleCheck, CircleX, Eye, RotateCcw, Target } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Verdict } from '#shared/blocks/openers/attempt';
import type { Opener } from '#shared/blocks/openers/opener';
import { bindingsOf, type Control } from '#shared/blocks/preferences';
import { createRandom } from '#shared/core/random';
import { outlineStrength, successOf, type OpenerBook } from '#shared/training/openers';
import { isTyping } from '../../../platform/input/typing';
import { newSeed } from '../../../platform/random';
import { Button } from '../../../ui/buttons';
import { overBox, StageHost } from '../../../ui/stage-host';
import { TopBar, type BackLink } from '../../../ui/top-bar';
import { useListener } from '../../../ui/use-listener';
import { useHost } from '../../common/host';
import { Keys } from '../input/keys';
import { useDevices } from '../input/use-devices';
import { preferencesOf } from '../preferences';
import { soundOf } from '../sound/effects';
import { VOICES } from '../sound/soundtrack';
import { TrainerScene } from './scenes';
import type { Listing, Shelf } from './shelf';
import { Trainer } from './trainer';
import { nextPieceOf, recentSuccessOf, taskOf } from './words';

const MAX_NAME = 40;
const ICONS = { good: CircleCheck, danger: CircleX, plain: Target };

interface Props {
  listing: Listing;
  opener: Opener;
  shelf: Shelf;
  book: OpenerBook;
  back: BackLink;
}

function useTrainer({ listing: { id }, opener, book }: Props): { trainer: Trainer; scene: TrainerScene } {
  const { settings, sound, stage } = useHost();
  return useMemo(() => {
    const trainer: Trainer = new Trainer({
      opener,
      handling: preferencesOf(settings).handling,
      random: createRandom(newSeed()),
      tries: () => book.progress.openerTries.get(id) ?? [],
      noteTry: (result) => book.noteOpenerTry(id, result),
      onChange(events) {
        const { kind } = trainer.attempt.verdict;
        if (kind !== 'missed') sound.play(soundOf(trainer.state, events));
        if (kind === 'missed' || kind === 'built') sound.play(kind === 'built' ? 'rise' : 'refuse');
        scene.show(events);
      },
    });
    const scene = new TrainerScene(trainer, stage.requestFrame);
    return { trainer, scene };
  }, [opener]);
}

function AboutOpener({
  listing,
  opener,
  shelf,
  book,
  bag,
  verdict,
  children,
}: Props & { bag: string; verdict: Verdict; children: ComponentChildren }): VNode {
  const { t } = useHost();
  const { kept } = listing;
  const tries = book.progress.openerTries.get(listing.id) ?? [];
  const [share, strength] = [shelf.shareOf(listing), outlineStrength(tries)];
  useEffect(() => shelf.countShares([listing]), [opener]);
  return (
    <div class="briefing-words about-opener">
      {kept ? (
        <label>
          {t('blocks.opener.rename')}
          <input
            type="text"
            key={kept.name}
            defaultValue={kept.name}
            maxLength={MAX_NAME}
            onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
            onBlur={({ currentTarget }) => {
              const name = currentTarget.value.trim();
              if (name && name !== kept.name) book.keepOpener({ ...kept, name });
            }}
          />
        </label>
      ) : (
        <p class="intro">{listing.note}</p>
      )}
      {children}
      {verdict.kind === 'missed' && (
        <Keys label={t('blocks.opener.keys', { piece: verdict.better.piece })} steps={verdict.keys} />
      )}
      <p class="note">{share !== undefined && t('blocks.opener.share', { share })}</p>
      <dl>
        <dt>{t('blocks.opener.bag')}</dt>
        <dd class="bag">{bag}</dd>
        <dt>{t('blocks.opener.recent')}</dt>
        <dd>{recentSuccessOf(t, tries)}</dd>
        <dt>{t('blocks.opener.allTries')}</dt>
        <dd>{t('blocks.opener.success', successOf(tries))}</dd>
        <dt>{t('blocks.opener.outline')}</dt>
        <dd>{t('blocks.opener.strength', { strength })}</dd>
      </dl>
    </div>
  );
}

/** These stay in view, since the keys mean other things in a game. */
function TrainerKeys({ isDone, isFaded }: { isDone: boolean; isFaded: boolean }): VNode {
  const { keyboard, settings, t } = useHost();
  const bindings = bindingsOf(preferencesOf(settings), 'keyboard');
  const hint = (control: Control, text: string): VNode[] =>
    (bindings[control] ?? [])
      .filter((code) => code !== 'Escape')
      .slice(0, 1)
      .map((code) => (
        <span key={control}>
          <kbd>{keyboard.label(code)}</kbd>
          {text}
        </span>
      ));
  return (
    <footer class="hints">
      <div>
        {hint('restart', t(isDone ? 'blocks.opener.next' : 'exercise.again'))}
        {!isDone && hint('again', t('blocks.opener.next'))}
        {isFaded && hint('pause', t('blocks.opener.show'))}
      </div>
    </footer>
  );
}

export function TrainerScreen(props: Props): VNode {
  const { listing, opener, back } = props;
  const { modals, sound, stage, t } = useHost();
  const { trainer, scene } = useTrainer(props);
  const { attempt, strength } = trainer.step.value;
  const { kind } = attempt.verdict;
  const isDone = kind === 'built' || kind === 'unbuildable';
  const isFaded = kind === 'building' && strength < 1;
  useDevices(trainer, trainer);
  useListener('keydown', ({ key, target, repeat, defaultPrevented }) => {
    const isFree =
      !defaultPrevented && !modals.isOpen && !isTyping(target) && !(target instanceof HTMLButtonElement);
    if (key === 'Enter' && !repeat && isFree && trainer.isStopped) trainer.goOn();
  });
  useEffect(() => sound.prepare(VOICES), []);
  useEffect(() => stage.requestFrame(), [strength]);
  const tone = kind === 'built' ? 'good' : kind === 'missed' ? 'danger' : 'plain';
  const Icon = ICONS[tone];
  const bag = attempt.dealt.slice(0, opener.lead.length + opener.stages[0].bag.length).join(' ');
  return (
    <main class="screen play exercise">
      <TopBar title={listing.name} back={back} />
      <aside class={`panel briefing ${tone}`} aria-label={listing.name}>
        <AboutOpener {...props} bag={bag} verdict={attempt.verdict}>
          <div class="verdict" aria-live="polite">
            <Icon key={tone} aria-hidden />
            <p class="task">{taskOf(t, attempt, opener.stages.length, strength > 0)}</p>
          </div>
        </AboutOpener>
        <div class="briefing-actions">
          {isFaded && (
            <Button icon={Eye} label={t('blocks.opener.show')} onClick={() => trainer.showOutline()} />
          )}
          <Button
            icon={RotateCcw}
            primary={kind === 'missed'}
            disabled={isDone}
            label={t('exercise.again')}
            onClick={() => trainer.goOn()}
          />
          <Button
            icon={ArrowRight}
            primary={isDone}
            label={t('blocks.opener.next')}
            onClick={() => trainer.nextBag()}
          />
        </div>
      </aside>
      <StageHost
        scene={scene}
        overlay={(size) => (
          <div
            role="img"
            class="opener-well"
            aria-label={t('blocks.well')}
            style={overBox(scene.view.layout(size)[0].well, size)}
          />
        )}
      />
      <p class="for-readers" role="status">
        {(strength > 0 || kind === 'missed') && nextPieceOf(t, attempt)}
      </p>
      <TrainerKeys isDone={isDone} isFaded={isFaded} />
    </main>
  );
}
