import { CircleAlert, CircleCheck, CircleMinus, TriangleAlert, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';

const ICONS: Record<string, LucideIcon> = {
  good: CircleCheck,
  inaccuracy: CircleMinus,
  mistake: CircleAlert,
  blunder: TriangleAlert,
};

/** Words about a move, in the colour and with the shape of its grade: `good`, or a severity. */
export function Grade({ grade, children }: { grade: string; children: string }): VNode {
  const Icon = ICONS[grade];
  return (
    <strong class={`grade ${grade}`}>
      <Icon aria-hidden />
      {children}
    </strong>
  );
}
