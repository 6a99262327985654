import { randomInt } from '../../core/random';
import { topOut } from './spawning';
import { NEVER, waitingRows, type BlocksState, type Events, type Well } from './well';

const MINUTE = 60_000_000;
/** The messiness at which the hole moves in every row. */
const CHEESE = 100;

/** Attack first cancels the sender's own pending garbage, row for row. */
export function sendAttack(state: BlocksState, well: Well, attack: number): void {
  let left = attack;
  while (left > 0 && well.incoming.length > 0) {
    const cancelled = Math.min(left, well.incoming[0]);
    left -= cancelled;
    well.incoming[0] -= cancelled;
    if (well.incoming[0] === 0) well.incoming.shift();
  }
  if (left > 0) state.wells.find((other) => other !== well)?.incoming.push(left);
}

/** The rows a minute that time brings now. */
export function garbageRate({ rules, mode: { rising }, now }: BlocksState): number {
  const first = rules.garbage ?? rising?.perMinute ?? 0;
  return rising && first > 0 ? first + Math.floor(now / (rising.stepMs * 1000)) : first;
}

export function scheduleGarbage(state: BlocksState, well: Well): void {
  const rate = garbageRate(state);
  well.garbageAt = rate > 0 ? state.now + Math.round(MINUTE / rate) : NEVER;
}

/** A row that time brings waits as an attack does. Once garbage alone would fill the well, a survival is over, so stalling gains nothing. */
export function queueGarbage(state: BlocksState, well: Well): void {
  const rows = well.field.garbageRows() + waitingRows(well);
  if (rows < state.spec.visibleRows) well.incoming.push(1);
  else if (state.mode.rising) topOut(state, well);
  scheduleGarbage(state, well);
}

/** `messiness` is the chance, in percent, that the hole is in another column than the last row's. */
function nextHole({ dig, field, garbageRandom }: Well, messiness: number): number {
  if (messiness === CHEESE || randomInt(garbageRandom, CHEESE) < messiness)
    dig.hole = (dig.hole + 1 + randomInt(garbageRandom, field.width - 1)) % field.width;
  return dig.hole;
}

/** Raises pending attacks, and refills the mode's own garbage. */
export function raiseGarbage(state: BlocksState, well: Well, events: Events): void {
  const { rules, mode } = state;
  const { dig, field, garbageRandom } = well;
  const messiness = rules.messiness ?? (mode.rising ? CHEESE : undefined);
  const holes: number[] = [];
  for (const rows of well.incoming.splice(0))
    if (messiness === undefined)
      holes.push(...Array<number>(rows).fill(randomInt(garbageRandom, field.width)));
    else for (let row = 0; row < rows; row++) holes.push(nextHole(well, messiness));
  // In a dig, the rows that time brings must be cleared too.
  if (mode.garbage && rules.garbage) dig.shown += holes.length;
  const maxRows = mode.garbage?.maxRows ?? 0;
  for (; dig.waiting > 0 && dig.shown < maxRows; dig.waiting--, dig.shown++)
    holes.push(nextHole(well, messiness ?? CHEESE));
  for (const hole of holes) if (!field.raise(hole)) topOut(state, well);
  if (holes.length > 0) events?.push({ type: 'garbage', seat: well.seat });
}
