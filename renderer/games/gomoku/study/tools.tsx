import {
  ALargeSmall,
  ArrowUpToLine,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Circle,
  FlipVertical2,
  MousePointer2,
  RotateCw,
  Square,
  TextCursorInput,
  Trash2,
  Triangle,
  X,
  type LucideIcon,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { IconButton } from '../../../ui/buttons';
import { useHost } from '../../common/host';
import { MAX_LABEL_LENGTH } from '../view/markup';
import type { MarkTool } from './marking';
import { NumbersButton } from './numbers';
import type { PanelProps } from './panel-props';

const TOOLS: readonly (readonly [MarkTool | 'stone', LucideIcon])[] = [
  ['stone', MousePointer2],
  ['triangle', Triangle],
  ['square', Square],
  ['circle', Circle],
  ['cross', X],
  ['letter', ALargeSmall],
  ['text', TextCursorInput],
];

function LabelField({ controller: { text } }: Pick<PanelProps, 'controller'>): VNode {
  const { t } = useHost();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.select(), []);
  return (
    <input
      ref={field}
      type="text"
      aria-label={t('study.labelText')}
      maxLength={MAX_LABEL_LENGTH}
      value={text.value}
      onInput={(event) => (text.value = event.currentTarget.value)}
    />
  );
}

function Steps({ study, controller }: PanelProps): VNode {
  const { t } = useHost();
  const isAtStart = study.path.length === 0;
  const isAtEnd = study.line.length === study.path.length;
  const steps = [
    [ChevronFirst, 'study.first', -Infinity],
    [ChevronLeft, 'replay.back', -1],
    [ChevronRight, 'replay.forward', 1],
    [ChevronLast, 'study.last', Infinity],
  ] as const;
  return (
    <div class="steps" role="group" aria-label={t('study.moves')}>
      {steps.map(([icon, label, count]) => (
        <IconButton
          key={label}
          icon={icon}
          label={t(label)}
          disabled={count < 0 ? isAtStart : isAtEnd}
          onClick={() => study.step(count)}
        />
      ))}
      <IconButton
        icon={ArrowUpToLine}
        label={t('study.promote')}
        disabled={study.isOnMainLine}
        onClick={() => study.promote()}
      />
      <IconButton
        icon={Trash2}
        label={t('study.cut')}
        disabled={isAtStart}
        onClick={() => controller.cut()}
      />
    </div>
  );
}

/** The bar at the foot of the screen: what a click does, how the board is shown, and the steps. */
export function Tools({ study, controller }: PanelProps): VNode {
  const { t } = useHost();
  const { tool } = controller;
  return (
    <footer class="transport study-tools">
      <div role="group" aria-label={t('study.tools')}>
        {TOOLS.map(([name, icon]) => (
          <IconButton
            key={name}
            icon={icon}
            label={t('study.tool', { name })}
            aria-pressed={tool.value === name}
            onClick={() => (tool.value = tool.value === name ? 'stone' : name)}
          />
        ))}
        {tool.value === 'text' && <LabelField controller={controller} />}
      </div>
      <div role="group" aria-label={t('gomoku.option.size')}>
        <NumbersButton />
        <IconButton icon={RotateCw} label={t('study.rotate')} onClick={() => controller.apply('rotate')} />
        <IconButton
          icon={FlipVertical2}
          label={t('study.mirror')}
          onClick={() => controller.apply('mirror')}
        />
      </div>
      <Steps study={study} controller={controller} />
    </footer>
  );
}
