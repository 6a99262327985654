import { along, AXES } from '#shared/core/grid';
import { computerOf } from '#shared/core/meta';
import { seatToAct, type GomokuState, type GomokuTypes } from '#shared/gomoku/rules/position';
import { BLACK, EMPTY, WHITE } from '#shared/gomoku/rules/stones';
import type { Match } from '#shared/play/match';
import { playSoundtrack } from '../../common/soundtrack';
import type { GameHost } from '../../contract';
import type { GameClock } from '../hud/clock';
import { clockSound, soundOf } from './effects';
import { GOMOKU_MUSIC } from './music';
import { SHELL, SLATE, ZITHER } from './voices';

const TENSION = { four: 1, openThree: 0.65, longGame: 0.35 };
const LONG_GAME_TURNS = 60;
/** The clock begins to tell in the music with this much time left. */
const SHORT_TIME_MS = 30_000;
const TICKING_SECONDS = 10;

/** The strongest threat of either side. It only colours the music, so it ignores fouls and overlines. */
function threatOn({ board, rules }: GomokuState): number {
  let threat = 0;
  for (const cell of board.keys())
    for (const axis of AXES.keys()) {
      const row = [0, 1, 2, 3, 4, 5].map((steps) => board[along(cell, axis, steps, rules.size)]);
      const count = (value: number, cells: number): number =>
        row.slice(0, cells).filter((own) => own === value).length;
      for (const stone of [BLACK, WHITE]) {
        if (count(stone, 5) === 4 && count(EMPTY, 5) === 1) return TENSION.four;
        if (row[0] === EMPTY && row[5] === EMPTY && count(stone, 6) === 3 && count(EMPTY, 6) === 3)
          threat = TENSION.openThree;
      }
    }
  return threat;
}

export function tensionOf(state: GomokuState, msLeft: number): number {
  const length = TENSION.longGame * Math.min(state.turns / LONG_GAME_TURNS, 1);
  return Math.min(1, Math.max(length, threatOn(state), 1 - msLeft / SHORT_TIME_MS));
}

export class GomokuSound {
  private lastSecond = Infinity;

  constructor(
    private readonly host: Pick<GameHost, 'sound' | 'music'>,
    private readonly match: Match<GomokuTypes>,
    private readonly clock: Pick<GameClock, 'timeOf'>,
  ) {}

  /** Sounds the match until the function that it returns is called. */
  run(): () => void {
    return playSoundtrack(this.host, this.match, {
      voices: [SLATE, SHELL, ZITHER],
      soundOf,
      piece: GOMOKU_MUSIC,
      tensionOf: (state) => tensionOf(state, this.clock.timeOf(seatToAct(state))),
    });
  }

  /** A person's last seconds tick, each once. */
  onClock(): void {
    const { state, session } = this.match;
    const seat = seatToAct(state);
    const second = Math.ceil(this.clock.timeOf(seat) / 1000);
    const isPerson = computerOf(session.meta)?.seat !== seat;
    if (second !== this.lastSecond && second <= TICKING_SECONDS && isPerson && !state.ending)
      this.host.sound.play(clockSound(second));
    this.lastSecond = second;
  }
}
