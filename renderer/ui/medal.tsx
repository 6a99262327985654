import type { VNode } from 'preact';
import type { Medal } from '#shared/training/medals';
import './medal.css';

function polygon(corners: number, radiusOf: (corner: number) => number): string {
  const points = Array.from({ length: corners }, (_, corner) => {
    const [angle, radius] = [(2 * Math.PI * corner) / corners, radiusOf(corner)];
    return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${points.join('L')}Z`;
}

/** A disc, a diamond and a star, so that they differ without their colours. */
const OUTLINES: Record<Medal, string> = {
  bronze: 'M0-17A17 17 0 1 1 0 17A17 17 0 1 1 0-17Z',
  silver: polygon(4, () => 21),
  gold: polygon(10, (corner) => (corner % 2 === 0 ? 23 : 13)),
};

/** The text beside it names it. One that is not earned yet is hollow. */
export function MedalIcon({ medal, isHollow = false }: { medal: Medal; isHollow?: boolean }): VNode {
  const outline = OUTLINES[medal];
  return (
    <svg
      class={`medal ${medal}${isHollow ? ' hollow' : ''}`}
      viewBox={`-25 ${medal === 'gold' ? -26.5 : -25} 50 50`}
      aria-hidden
    >
      <path class="rim" d={outline} />
      <path class="face" d={outline} transform="scale(0.68)" />
      <path class="beads" d="M-5 5h0M0 0h0M5-5h0" />
    </svg>
  );
}
