import { autoplay } from '#shared/blocks/engine/autoplay';
import { Planner } from '#shared/blocks/engine/planner';
import { findPlan } from '#shared/blocks/engine/tasks';
import { blocks } from '#shared/blocks/rules/game';
import { waitingRows, type BlocksState } from '#shared/blocks/rules/well';
import { newRecord } from '#shared/core/record';
import { FIRST_UNSEEN_SEED, REAL_TIME } from '../control';
import { mean, report } from '../figures';

const MS = 30;
/** The search gets a little less, since finding the keys takes time too. */
const SEARCH_MS = 29;
const MS_PER_PIECE = 400;

function play(
  rules: object,
  seed: number,
  pieces: number,
  onPiece?: (state: BlocksState) => void,
): { state: BlocksState; ms: number } {
  const planner = new Planner();
  const times: number[] = [];
  const record = newRecord(blocks, { rules: blocks.readRules(rules), seed: FIRST_UNSEEN_SEED + seed });
  const choose: Parameters<typeof autoplay>[1][0]['choose'] = (observation, state) => {
    onPiece?.(state);
    const started = performance.now();
    const plan = findPlan(
      planner,
      {
        observation: {
          ...observation,
          incoming: waitingRows(state.wells[0]),
        },
        ms: SEARCH_MS,
      },
      REAL_TIME,
    );
    times.push(performance.now() - started);
    return plan;
  };
  return { state: autoplay(record, [{ msPerPiece: MS_PER_PIECE, choose }], pieces).state, ms: mean(times) };
}

const ENDLESS = { goal: 0, gravity: 'steady' };
const fate = ({ ending, wells }: BlocksState): string =>
  `${ending?.reason === 'topOut' ? 'topped out after' : 'alive after'} ${wells[0].pieces} pieces`;

const PARTS: Record<string, (pieces?: number) => void> = {
  attack(pieces = 5000) {
    const { state, ms } = play(ENDLESS, 0, pieces);
    report(
      `attack a piece, solo, at ${MS} ms`,
      `${(state.wells[0].attack / state.wells[0].pieces).toFixed(3)}, ${fate(state)}, ${ms.toFixed(1)} ms a piece`,
    );
  },
  garbage(pieces = 1000) {
    for (const every of [5, 4, 3]) {
      let sent = 0;
      const { state } = play(ENDLESS, every, pieces, ({ wells: [well] }) => {
        for (; (sent + 1) * every <= well.pieces; sent++) well.incoming.push(4);
      });
      report(`under 4 garbage rows every ${every} pieces, which attack cancels`, fate(state));
    }
  },
  dig() {
    const counts = [1, 2, 3].map(
      (seed) => play({ mode: 'dig', goal: 100 }, seed, 2000).state.wells[0].pieces,
    );
    report('pieces to dig out 100 rows, in three games', counts.join(', '));
  },
  others(pieces = 1000) {
    for (const name of ['classic', 'rush', 'wide', 'retro']) {
      const { state } = play({ name }, 0, pieces);
      report(name, `${fate(state)}, with ${state.wells[0].lines} rows and ${state.wells[0].score} points`);
    }
  },
};

/** It plays the real game by keys. `npm run bench -- blocks-engine attack 1000` runs one part, for that many pieces. */
export function run([only, pieces]: string[]): void {
  for (const [name, part] of Object.entries(PARTS))
    if (!only || name === only) part(pieces ? Number(pieces) : undefined);
}
