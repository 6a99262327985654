import { Award, CircleCheck, CircleX, Target } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { TopBar } from '../../ui/top-bar';
import type { Route } from '../navigation';
import { useServices } from '../services';

const ICONS = { good: CircleCheck, danger: CircleX, plain: Target };

interface Props {
  title: string;
  subtitle: string;
  back: Route;
  /** What stays in the panel from start to end. */
  chapter?: string | undefined;
  heading?: string | undefined;
  intro?: string | undefined;
  /** What to do, and then how the try ended. */
  task: string;
  details?: readonly string[];
  tone?: 'good' | 'danger' | undefined;
  /** What this success has completed. */
  award?: string | undefined;
  /** Above the task: the time that is left, or the steps of a lesson. */
  progress?: ComponentChildren;
  /** Below the task. */
  aids?: ComponentChildren;
  actions: ComponentChildren;
  /** The board and its footer. */
  children: ComponentChildren;
}

/** The screen of an exercise: the board, and beside it the words and the buttons. */
export function ExerciseFrame(props: Props): VNode {
  const { title, subtitle, back, heading, intro, task, details = [], tone = 'plain', award } = props;
  const { announcer, navigation } = useServices();
  const Icon = ICONS[tone];
  // A live region is read only when it changes.
  useEffect(() => announcer.say([intro, task].filter(Boolean).join(' ')), []);
  return (
    <main class="screen play exercise">
      <TopBar title={title} subtitle={subtitle} back={navigation.backLink(back)} />
      <aside class={`panel briefing ${tone}`} aria-label={title}>
        <div class="briefing-words">
          {props.chapter && <p class="note chapter">{props.chapter}</p>}
          {heading && <h2>{heading}</h2>}
          {intro && <p class="intro">{intro}</p>}
          {props.progress}
          <div class="verdict" aria-live="polite" aria-atomic>
            <Icon key={tone} aria-hidden />
            <p class="task">{task}</p>
            {details.map((detail) => (
              <p key={detail}>{detail}</p>
            ))}
            {award && (
              <p class="award">
                <Award aria-hidden />
                {award}
              </p>
            )}
          </div>
          {props.aids}
        </div>
        <div class="briefing-actions">{props.actions}</div>
      </aside>
      {props.children}
    </main>
  );
}
