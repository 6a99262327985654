import { computerOf } from '../core/meta';
import type { SessionView } from '../core/session';
import type { GameModule } from '../game-module';
import { gomokuCourse } from './course/chapters';
import { gomokuDaily } from './daily';
import { gomokuExplorer } from './explorer/module';
import { writeMoveList } from './formats/move-list';
import { rereadOldImport } from './formats/old-imports';
import { readPos } from './formats/pos';
import { isPsq, isRec, readPsq, readRec, writePsq } from './formats/psq';
import { readRenLib } from './formats/renlib-reader';
import { writeRenLib } from './formats/renlib-writer';
import { readRif } from './formats/rif';
import { readSgf } from './formats/sgf-reader';
import { declaredEncoding, GAME_START } from './formats/sgf-syntax';
import { writeSgf } from './formats/sgf-writer';
import { readText, sniffText } from './formats/text';
import { gomokuMilestones } from './milestones';
import { preferencesSchema } from './preferences';
import { gomokuPuzzles } from './puzzles/sets';
import { gomokuReview } from './review/rules';
import { gomoku } from './rules/game';
import { begin, play, seatToAct, type GomokuTypes } from './rules/position';

/** The positions where a person is to move, plus the last one. Undo and redo skip the computer's moves. */
function undoStops({ origin, moves, meta }: SessionView<GomokuTypes>): number[] {
  const state = begin(origin);
  const turns = [...moves.keys()].filter((position) => {
    const seat = seatToAct(state);
    play(state, moves[position], null);
    return seat !== computerOf(meta)?.seat;
  });
  return [...turns, moves.length];
}

export const gomokuModule: GameModule<GomokuTypes> = {
  game: gomoku,
  title: 'gomoku.title',
  pitch: 'gomoku.pitch',
  settings: preferencesSchema,
  undoTarget: (session) => undoStops(session).findLast((position) => position < session.position) ?? 0,
  redoTarget: (session) =>
    undoStops(session).find((position) => position > session.position) ?? session.position,
  daily: gomokuDaily,
  milestones: gomokuMilestones,
  puzzles: gomokuPuzzles,
  course: gomokuCourse,
  loadDiagram: async () => (await import('./diagram/diagram')).gomokuDiagram,
  review: gomokuReview,
  formats: [
    {
      extension: 'sgf',
      sniff: (text) => (GAME_START.test(text) ? 0.8 : 0),
      declaredEncoding,
      read: readSgf,
      write: writeSgf,
    },
    {
      extension: 'psq',
      sniff: (text) => (isPsq(text) ? 0.9 : 0),
      read: (text) => [() => readPsq(text)],
      write: writePsq,
    },
    { extension: 'rec', sniff: (text) => (isRec(text) ? 0.5 : 0), read: (text) => [() => readRec(text)] },
    {
      extension: 'lib',
      readBytes: (bytes, codecs) => [() => readRenLib(bytes, codecs)],
      writeBytes: writeRenLib,
    },
    { extension: 'pos', readBytes: (bytes) => [() => readPos(bytes)] },
    { extension: 'rif', readBytes: readRif },
    { extension: 'txt', sniff: sniffText, read: readText, write: writeMoveList },
  ],
  rereadOldImport,
  explorer: gomokuExplorer,
  async loadOutsideClient() {
    const { GomocupClient } = await import('./outside/client');
    return (launch) => new GomocupClient(launch);
  },
  engine: {
    help: { command: 'speak the Gomocup protocol' },
    load: async () => (await import('./engine-module')).gomokuEngine,
  },
};
