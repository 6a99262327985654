import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { colorOf, otherStone, type Stone } from '#shared/gomoku/rules/stones';
import type { Translate } from '#shared/text/translator';
import { useSize } from '../../../ui/use-size';
import { useHost } from '../../common/host';
import { moveName } from '../hud/move-names';
import type { PanelProps } from './panel-props';
import { layOutTree, pathTo, placesIn, type Area, type Place } from './tree-layout';
import { isTurn, symbolOf } from './tree-moves';

/** The side of a square of the tree's grid. */
const PITCH_REM = 2.1;
/** How many squares beyond the view are drawn, so that scrolling shows no gap. */
const OVERSCAN = 3;

/** The squares in view. Only their nodes are rendered, so a tree of any size costs the same. */
function useAreaInView(scroller: RefObject<HTMLElement | null>): { area: Area; onScroll: () => void } {
  const [area, setArea] = useState<Area>({ left: 0, right: 0, top: 0, bottom: 0 });
  const onScroll = (): void => {
    if (!scroller.current) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller.current;
    const pitch = PITCH_REM * parseFloat(getComputedStyle(document.documentElement).fontSize);
    setArea({
      left: scrollLeft / pitch - OVERSCAN,
      right: (scrollLeft + clientWidth) / pitch + OVERSCAN,
      top: scrollTop / pitch - OVERSCAN,
      bottom: (scrollTop + clientHeight) / pitch + OVERSCAN,
    });
  };
  useLayoutEffect(onScroll, [useSize(scroller)]);
  return { area, onScroll };
}

/** A branch comes down from its fork, and curves into its row. */
function branchTo({ parent, column, row }: Place): string {
  if (!parent) return '';
  const start = `M${parent.column} ${parent.row}`;
  return row === parent.row ? `${start}H${column}` : `${start}V${row - 0.4}q0 .4 .4 .4H${column}`;
}

function nameOf(t: Translate, { node, parent, turns }: Place): string {
  const move = parent ? moveName(t, String(node.move)) : t('study.start');
  return isTurn(node.move) ? t('study.numbered', { number: turns, move }) : move;
}

function idOf({ column, row }: Place): string {
  return `node-${column}-${row}`;
}

interface NodeProps {
  place: Place;
  firstToMove: Stone;
  isCurrent: boolean;
  onClick: () => void;
}

function TreeNode({ place, firstToMove, isCurrent, onClick }: NodeProps): VNode {
  const { t } = useHost();
  const { node, parent, column, row, turns } = place;
  const siblings = parent?.node.children ?? [node];
  const { comment } = node.note;
  const name = nameOf(t, place);
  return (
    <div
      id={idOf(place)}
      role="treeitem"
      aria-label={name}
      aria-description={comment}
      aria-selected={isCurrent}
      aria-level={column + 1}
      aria-posinset={siblings.indexOf(node) + 1}
      aria-setsize={siblings.length}
      title={comment ? `${name}\n${comment}` : name}
      data-color={isTurn(node.move) && colorOf(turns % 2 === 1 ? firstToMove : otherStone(firstToMove))}
      data-text={parent ? symbolOf(node.move) : ''}
      style={{ left: `${column * PITCH_REM}rem`, top: `${row * PITCH_REM}rem` }}
      onClick={onClick}
    />
  );
}

/** The drawn tree of variations. */
export function Tree({ study, controller }: PanelProps): VNode {
  const { t } = useHost();
  const { root, firstToMove } = study.tree.value;
  const layout = useMemo(() => layOutTree(root), [study.tree.value]);
  const scroller = useRef<HTMLDivElement>(null);
  const { area, onScroll } = useAreaInView(scroller);
  const current = layout.places.get(study.node);
  useLayoutEffect(() => {
    scroller.current
      ?.querySelector('[aria-selected=true]')
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    onScroll();
  }, [current?.column, current?.row, scroller.current?.clientHeight]);

  const near = placesIn(layout, area);
  const nodes = near.filter((place) => place.row <= area.bottom && place !== current);
  const followed = study.line.flatMap((node) => layout.places.get(node) ?? []);
  const size = { width: `${layout.columns * PITCH_REM}rem`, height: `${layout.rows * PITCH_REM}rem` };
  return (
    <div
      class="tree"
      style={{ '--pitch': `${PITCH_REM}rem`, '--rows': layout.rows }}
      data-revision={study.revision.value}
    >
      <div
        ref={scroller}
        role="tree"
        tabIndex={0}
        aria-label={t('study.variations')}
        aria-orientation="horizontal"
        aria-activedescendant={current && idOf(current)}
        onScroll={onScroll}
        onKeyDown={({ key }) => key === 'Delete' && controller.cut()}
      >
        <svg viewBox={`-0.5 -0.5 ${layout.columns} ${layout.rows}`} style={size} aria-hidden>
          <path d={near.map(branchTo).join('')} />
          <path class="followed" d={followed.map(branchTo).join('')} />
        </svg>
        {[...nodes, ...(current ? [current] : [])].map((place) => (
          <TreeNode
            key={idOf(place)}
            place={place}
            firstToMove={firstToMove}
            isCurrent={place === current}
            onClick={() => study.show(pathTo(place))}
          />
        ))}
      </div>
      {root.children.length === 0 && <p class="note">{t('study.noMoves')}</p>}
    </div>
  );
}
