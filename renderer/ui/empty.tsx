import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';

/** A line of five, whose middle bead bears an icon. */
export function Beads({ icon: Icon }: { icon: LucideIcon }): VNode {
  return (
    <div class="bead-line" aria-hidden>
      <i />
      <i />
      <i>
        <Icon />
      </i>
      <i />
      <i />
    </div>
  );
}

type Props = { title: string; text: string; children?: ComponentChildren } & (
  { icon: LucideIcon } | { art: VNode }
);

/** What stands in place of a list that has no rows. */
export function Empty({ title, text, children, ...picture }: Props): VNode {
  return (
    <div class="panel empty">
      {'art' in picture ? picture.art : <Beads icon={picture.icon} />}
      <h2>{title}</h2>
      <p class="note">{text}</p>
      {children}
    </div>
  );
}
