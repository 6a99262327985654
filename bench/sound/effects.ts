// Every effect, as its game asks for it.
import { blocks } from '#shared/blocks/rules/game';
import type { Clear } from '#shared/blocks/rules/scoring';
import type { BlocksEvent, BlocksState, LockEvent } from '#shared/blocks/rules/well';
import type { Game, GameTypes } from '#shared/core/game';
import { gomoku } from '#shared/gomoku/rules/game';
import { lines } from '#shared/lines/rules/game';
import * as blocksSound from '../../renderer/games/blocks/sound/effects';
import * as gomokuSound from '../../renderer/games/gomoku/sound/effects';
import * as linesSound from '../../renderer/games/lines/sound/effects';
import type { Sound } from '../../renderer/platform/audio/notes';
import { SOUNDS } from '../../renderer/platform/audio/sounds';

/** The state after some moves, and the events of the last. */
function played<T extends GameTypes>(
  game: Game<T>,
  { rules = {}, start }: { rules?: object; start?: object },
  moves: T['move'][],
): [T['state'], T['event'][]] {
  const state = game.begin({ rules: game.readRules(rules), seed: 1, start: start && game.readStart(start) });
  const events: T['event'][] = [];
  moves.forEach((move, index) => game.play(state, move, index === moves.length - 1 ? events : null));
  return [state, events];
}

function blocksEffects(): Record<string, Sound> {
  const stacked = (height: number, rules: object = {}): BlocksState =>
    played(blocks, { rules, start: { board: Array<string>(height).fill('XXXXXXXXX.') } }, [])[0];
  const [, dropEvents] = played(blocks, {}, [[0, '+hard']]);
  const lock = dropEvents.find((event) => event.type === 'lock') as LockEvent;
  const drop = (clear: Partial<Clear>, state = stacked(2), ...more: BlocksEvent[]): Sound =>
    blocksSound.soundOf(state, [
      ...dropEvents,
      { ...lock, clear: { ...lock.clear, combo: 0, ...clear } },
      ...more,
    ]);
  const alone = (['shift', 'rotate', 'hold', 'garbage', 'levelUp'] as const).map(
    (type) => [type, blocksSound.soundOf(stacked(2), [{ type, seat: 0 }])] as const,
  );
  const versus = stacked(2, { mode: 'versus', opponent: { level: 1 } });
  return {
    ...Object.fromEntries(alone),
    lock: blocksSound.soundOf(stacked(2), [lock]),
    'hard drop': drop({}),
    'drop near the top': drop({}, stacked(18)),
    'drop and garbage': drop({}, stacked(2), { type: 'garbage', seat: 0 }),
    'empty spin': drop({ spin: 'full' }),
    single: drop({ lines: 1 }),
    double: drop({ lines: 2 }),
    triple: drop({ lines: 3 }),
    quad: drop({ lines: 4 }),
    'spin double': drop({ lines: 2, spin: 'full' }),
    'perfect clear': drop({ lines: 2, perfect: true }),
    'perfect quad': drop({ lines: 4, perfect: true, backToBack: true }),
    'back-to-back quad': drop({ lines: 4, backToBack: true }),
    'combo 3': drop({ lines: 1, combo: 3 }),
    'combo 20': drop({ lines: 1, combo: 20 }),
    'spin triple in combo 20': drop({ lines: 3, spin: 'full', combo: 20, backToBack: true }),
    "computer's attack": blocksSound.soundOf(versus, [{ ...lock, seat: 1, attack: 4 }]),
    warning: blocksSound.WARNING,
    'top-out': drop({}, { ...stacked(18), ending: { reason: 'topOut', seat: 0 } }),
    goal: drop({ lines: 4 }, { ...stacked(2), ending: { reason: 'goal', seat: 0 } }),
  };
}

function gomokuEffects(): Record<string, Sound> {
  const after = (moves: string, players: { level?: number }[] = [{}, { level: 1 }]): Sound =>
    gomokuSound.soundOf(...played(gomoku, {}, moves.split(' ')), { players });
  const five = 'f8 a1 g8 a3 h8 a5 i8 a7 j8';
  return {
    slate: after('h8'),
    shell: after('h8 h9'),
    'slate at the left': after('a8'),
    'shell at the right': after('h8 o8'),
    win: after(five),
    loss: after(five, [{ level: 1 }, {}]),
    resignation: after('resign'),
    draw: after('h8 draw'),
    clock: gomokuSound.clockSound(8),
    'last second': gomokuSound.clockSound(1),
  };
}

function linesEffects(): Record<string, Sound> {
  const after = (rows: string[], move: string): Sound => {
    const board = [...rows, ...Array<string>(9 - rows.length).fill('.........')];
    return linesSound.soundOf(...played(lines, { start: { board } }, [move]));
  };
  const line = (length: number): Sound =>
    after(['1111.1111'.slice(0, length).padEnd(9, '.'), '....1...2'], 'e8-e9');
  const full = Array.from({ length: 9 }, (_, row) => '12345671234567123'.slice((2 * row) % 7).slice(0, 9));
  return {
    pick: linesSound.pickSound(40),
    move: after(['1.......2'], 'a9-e5'),
    five: line(5),
    six: line(6),
    seven: line(7),
    eight: line(8),
    nine: line(9),
    'cross of thirteen': after(
      ['1...1....', '.1..1....', '..1.1....', '...11....', '1111..1..', '........2'],
      'g5-e5',
    ),
    'little room': after(full.with(0, '1........'), 'a9-b9'),
    'full board': after(full.with(0, '1...56712'), 'a9-b9'),
  };
}

export function allEffects(): Record<string, Sound> {
  const highTick = SOUNDS.tick.map((note) => ({ ...note, pitch: note.pitch + 12 }));
  const groups = {
    shared: { ...SOUNDS, 'highest tick': highTick },
    blocks: blocksEffects(),
    gomoku: gomokuEffects(),
    lines: linesEffects(),
  };
  return Object.fromEntries(
    Object.entries(groups).flatMap(([group, sounds]) =>
      Object.entries<Sound>(sounds).map(([name, sound]) => [`${group}: ${name}`, sound]),
    ),
  );
}
