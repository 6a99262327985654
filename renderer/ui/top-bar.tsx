import { ArrowLeft } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { IconButton } from './buttons';
import { Title } from './title';

/** Where a screen's arrow leads. */
export interface BackLink {
  label: string;
  onClick: () => void;
}

interface Props {
  title: string;
  subtitle?: ComponentChildren;
  back: BackLink;
  children?: ComponentChildren;
}

/** It has five controls at most. Its buttons are `quiet` but for one that may be `primary`, and `MoreMenu` comes last. */
export function TopBar({ title, subtitle, back, children }: Props): VNode {
  return (
    <header class="top-bar">
      <IconButton icon={ArrowLeft} {...back} />
      <Title text={title} />
      <p class="subtitle">{subtitle}</p>
      {children}
    </header>
  );
}
