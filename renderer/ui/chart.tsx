import type { ComponentChildren, VNode } from 'preact';

const RULES = 'M0 0H100M0 50H100M0 100H100';
/** A bar chart has room for at least this many, so that its first few bars keep their width. */
export const MIN_BARS = 10;

interface Props {
  /** What it shows, in words, for those who cannot see it. */
  label: string;
  /** Sorted by x. */
  points: readonly (readonly [number, number])[];
  range: readonly [number, number];
  dots?: readonly { x: number; y: number; kind: string }[];
  cursor?: number | undefined;
  onPick?: (x: number) => void;
}

/** A line over an area. It stretches to its box, and its strokes keep their width. */
export function Chart({ label, points, range: [low, high], dots = [], cursor, onPick }: Props): VNode {
  const [first, last] = [points.at(0)?.[0] ?? 0, points.at(-1)?.[0] ?? 0];
  const across = (x: number): string => (last > first ? (100 * (x - first)) / (last - first) : 50).toFixed(2);
  const place = (x: number, y: number): string =>
    `${across(x)} ${(high > low ? (100 * (high - y)) / (high - low) : 50).toFixed(2)}`;
  const line = points.map(([x, y]) => place(x, y)).join('L');
  const pick = ({ clientX, currentTarget }: MouseEvent & { currentTarget: SVGSVGElement }): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPick?.(first + ((clientX - left) / width) * (last - first));
  };
  return (
    <svg
      class="chart"
      role="img"
      aria-label={label}
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      onClick={pick}
    >
      <path class="rule" d={RULES} />
      {line && <path class="area" d={`M${across(first)} 100L${line}V100Z`} />}
      {line && <path class="line" d={`M${line}`} />}
      {cursor !== undefined && <path class="cursor" d={`M${across(cursor)} 0V100`} />}
      {[...new Set(dots.map(({ kind }) => kind))].map((kind) => (
        <path
          key={kind}
          class={`dots ${kind}`}
          d={dots
            .filter((dot) => dot.kind === kind)
            .map(({ x, y }) => `M${place(x, y)}h0`)
            .join('')}
        />
      ))}
    </svg>
  );
}

interface BarProps {
  label: string;
  values: readonly number[];
  /** A value for each bar, or none. */
  trend: readonly number[];
  top: number;
}

/** Bars that rise from zero, with a line through them. The places that are still free are shaded. */
export function BarChart({ label, values, trend, top }: BarProps): VNode {
  const places = Math.max(MIN_BARS, values.length);
  const pitch = 100 / places;
  const across = (place: number): string => (place * pitch).toFixed(2);
  const down = (value: number): string => (100 - (100 * value) / top).toFixed(2);
  // Even a bar of nothing leaves a stub, which shows that there was a game.
  const bar = (value: number, place: number): string =>
    `M${across(place + 0.14)} 100V${down(Math.max(value, top / 70))}H${across(place + 0.86)}V100Z`;
  const free = Array.from({ length: places - values.length }, (_, index) => bar(top, values.length + index));
  return (
    <svg class="chart" role="img" aria-label={label} viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="free" d={free.join('')} />
      <path class="rule" d={RULES} />
      <path class="past" d={values.slice(0, -1).map(bar).join('')} />
      {values.length > 0 && <path class="newest" d={bar(values[values.length - 1], values.length - 1)} />}
      {trend.length > 0 && (
        <path
          class="trend-line"
          d={`M${trend.map((value, place) => `${across(place + 0.5)} ${down(value)}`).join('L')}`}
        />
      )}
    </svg>
  );
}

interface AxesProps {
  /** Labels, evenly spaced from the bottom and from the left. */
  up: readonly string[];
  along: readonly string[];
  children: ComponentChildren;
}

/** The labels are text beside the chart, so that they do not stretch with it. */
export function Axes({ up, along, children }: AxesProps): VNode {
  const labels = (texts: readonly string[]): VNode[] =>
    texts.map((text, index) => <span key={index}>{text}</span>);
  return (
    <div class="axes">
      <div class="up" aria-hidden>
        {labels(up)}
      </div>
      <div class="plot">{children}</div>
      <div class="along" aria-hidden>
        {labels(along)}
      </div>
    </div>
  );
}
