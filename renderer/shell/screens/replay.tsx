import { Download, GitBranch, Microscope, Pause, Play, StepBack, StepForward } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameRecord } from '#shared/core/record';
import { formatDuration } from '#shared/text/duration';
import { GAME_UIS } from '../../games/registry';
import { useListener } from '../../input/use-listener';
import { StageHost } from '../../stage/stage-host';
import { runCommand } from '../commands';
import { Button, IconButton } from '../controls/buttons';
import { joinPhrases, TopBar } from '../controls/top-bar';
import { playFromHere } from '../matches';
import { modal } from '../modal';
import { useShownRecord } from '../navigation';
import { Playback } from '../playback';
import { t } from '../preferences';

function Transport({ playback, record }: { playback: Playback; record: GameRecord }): VNode {
  const { session, duration } = playback;
  const { clock } = GAME_UIS[record.game];
  const time = playback.time.value;
  const isPlaying = playback.isPlaying.value;
  const branchOff = (): void => {
    const branch = session.toRecord();
    if (clock) branch.moves.push(clock.waitUntil(Math.floor(time)));
    playFromHere(branch, session.game.seatToAct?.(session.state) ?? 0);
  };
  return (
    <footer class="transport">
      <IconButton
        icon={StepBack}
        label={t('replay.back')}
        disabled={time === 0}
        onClick={() => playback.step(-1)}
      />
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={t(isPlaying ? 'action.pause' : 'replay.play')}
        disabled={duration === 0}
        onClick={() => playback.togglePlaying()}
      />
      <IconButton
        icon={StepForward}
        label={t('replay.forward')}
        disabled={time === duration}
        onClick={() => playback.step(1)}
      />
      <input
        type="range"
        aria-label={t('replay.timeline')}
        min={0}
        max={duration}
        value={time}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
      <output>
        {clock
          ? `${formatDuration(time)} / ${formatDuration(duration)}`
          : `${session.position} / ${session.moves.length}`}
      </output>
      <Button
        icon={GitBranch}
        label={t('replay.playFromHere')}
        disabled={session.isOver}
        onClick={branchOff}
      />
    </footer>
  );
}

export function ReplayScreen({ record }: { record: GameRecord }): VNode {
  const ui = GAME_UIS[record.game];
  const playback = useMemo(() => new Playback(ui, record), [ui, record]);
  useShownRecord({ record: () => record, position: () => playback.session.position });
  useListener('keydown', (event) => {
    if (modal.value) return;
    if (event.key === 'ArrowLeft' || event.key === 'ArrowRight')
      playback.step(event.key === 'ArrowLeft' ? -1 : 1);
    else if (event.key === ' ' && !(event.target instanceof HTMLButtonElement)) playback.togglePlaying();
    else return;
    event.preventDefault();
  });
  return (
    <main class="screen play">
      <TopBar
        title={t('replay.title', { game: t(`${record.game}.title`) })}
        subtitle={joinPhrases(ui.game.describeSubject(ui.game.subject(record.rules, record.meta)))}
      >
        {ui.Study && (
          <IconButton icon={Microscope} label={t('study.open')} onClick={() => runCommand('study')} />
        )}
        <IconButton icon={Download} label={t('menu.saveAs')} onClick={() => runCommand('saveAs')} />
      </TopBar>
      <StageHost scene={playback} />
      <Transport playback={playback} record={record} />
    </main>
  );
}
