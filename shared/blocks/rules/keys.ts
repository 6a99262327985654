// Key presses and releases, and horizontal auto-repeat.
import { setSoftDrop, rotate, shift } from './falling';
import { hardDrop } from './locking';
import type { Key } from './moves';
import { QUARTERS } from './placement';
import type { RuleSpec } from './spec';
import { hold } from './spawning';
import { NEVER, type BlocksState, type Events, type Well } from './well';

export function hasKey(spec: RuleSpec, key: Key): boolean {
  if (key === 'hard') return spec.hardDrop;
  if (key === 'hold') return spec.hold;
  return key !== 'half' || spec.rotation.half;
}

function repeatInterval({ spec }: BlocksState, well: Well): number {
  return spec.fixedHandling?.arr ?? well.handling.arr * 1000;
}

/** How far the shortest press moves a piece. With a `das` of 0, the key repeats at once. */
export function tapCellsOf({ spec }: BlocksState, { handling }: Well): number {
  if (spec.fixedHandling || handling.das > 0) return 1;
  return handling.arr > 0 ? 2 : spec.width;
}

function pressSideways(state: BlocksState, well: Well, direction: number, events: Events): void {
  const { fixedHandling } = state.spec;
  const chargeFrom = well.active ? state.now : well.spawnAt;
  well.direction = direction;
  well.repeatBlocked = false;
  well.repeatAt = well.chargedAt[direction < 0 ? 0 : 1] =
    chargeFrom + (fixedHandling?.das ?? well.handling.das * 1000);
  // On the NES, a tap against a wall charges the key at once.
  if (!shift(state, well, direction, events) && fixedHandling && well.active) well.repeatAt = state.now;
}

function releaseSideways(state: BlocksState, well: Well, direction: number): void {
  if (well.direction !== direction) return;
  const otherIsDown = direction < 0 ? well.down.right : well.down.left;
  well.direction = otherIsDown ? -direction : 0;
  well.repeatBlocked = false;
  well.repeatAt = otherIsDown
    ? Math.max(well.chargedAt[direction < 0 ? 1 : 0], state.now + repeatInterval(state, well))
    : NEVER;
}

export function repeat(state: BlocksState, well: Well, events: Events): void {
  if (shift(state, well, well.direction, events)) well.repeatAt = state.now + repeatInterval(state, well);
  else well.repeatBlocked = true;
}

export function press(state: BlocksState, well: Well, key: Key, events: Events): void {
  if (!hasKey(state.spec, key)) return;
  well.down[key] = true;
  well.presses++;
  if (key === 'soft') setSoftDrop(state, well, true);
  else if (key === 'hard') hardDrop(state, well, events);
  else if (key === 'hold') hold(state, well, events);
  else {
    well.moveKeys.push(key);
    if (key === 'left' || key === 'right') pressSideways(state, well, key === 'left' ? -1 : 1, events);
    else rotate(state, well, QUARTERS[key], events);
  }
}

export function release(state: BlocksState, well: Well, key: Key): void {
  well.down[key] = false;
  if (key === 'soft') setSoftDrop(state, well, false);
  else if (key === 'left' || key === 'right') releaseSideways(state, well, key === 'left' ? -1 : 1);
}
