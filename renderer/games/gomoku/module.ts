import './gomoku.css';
import './tournament.css';
import { h } from 'preact';
import type { GameRecord } from '#shared/core/record';
import { gomoku } from '#shared/gomoku/rules/game';
import type { GomokuTypes } from '#shared/gomoku/rules/position';
import type { Match } from '#shared/play/match';
import { newRecordId } from '../../platform/random';
import { FIRST_LEVEL } from '../common/level-choice';
import { playersIn, rulesIn } from '../common/options';
import { perKey } from '../common/per-key';
import type { GameUiModule } from '../contract';
import { ExportButton } from './diagram/export';
import { GameClock } from './hud/clock';
import { gomokuHelpCards, pictureOf } from './help-cards';
import { GomokuOptions } from './options';
import { withKnownEngines } from './outside/seating';
import { EnginesPage } from './outside/settings-page';
import { GomokuPlay, type GomokuMemory } from './play';
import { soundOf } from './sound/effects';
import { ReplayNumbers } from './study/numbers';
import { StudyScreen } from './study/screen';
import { Study } from './study/study';
import { GomokuView } from './view/view';

const PICTURED_GAME = 'e5 e4 d4 d5 f3 c6 b7 f5 g6 d3 c2 e6 f6 f4 c3 b2 g7';

export const gomokuUi: GameUiModule<GomokuTypes> = {
  id: gomoku.id,
  create({ stage, commands, outsideEngines }) {
    const memory: GomokuMemory = {
      clockOf: perKey((match: Match<GomokuTypes>) => new GameClock(match)),
      lostGames: new Map(),
    };
    // A study outlasts a visit to another screen.
    const studies = new WeakMap<GameRecord, Study>();
    const library = {
      store: (record: GameRecord, replaces?: string) => commands.keepStudy(record, replaces),
      newId: newRecordId,
    };
    const createView = (record: GameRecord<GomokuTypes>): GomokuView =>
      new GomokuView(
        {
          state: gomoku.begin(record),
          cards: { players: record.meta.players ?? [] },
        },
        stage.requestFrame,
      );
    const replayViews = new WeakMap<GameRecord, GomokuView>();
    return {
      setUp: (options) => ({
        rules: gomoku.readRules(rulesIn(options)),
        players: withKnownEngines(outsideEngines, playersIn(options, [{}, { level: FIRST_LEVEL }])),
      }),
      settingsPages: [{ title: 'outside.title', Page: EnginesPage, isForExperts: true }],
      createView,
      createReplayView(record) {
        const view = createView(record);
        replayViews.set(record, view);
        return view;
      },
      MomentTools(props) {
        const { record, position } = props;
        const view = replayViews.get(record);
        return [
          view && h(ReplayNumbers, { ...props, view }),
          h(ExportButton, { record: () => record, moves: record.moves.slice(0, position), isCompact: true }),
        ];
      },
      soundOf,
      picture: () => pictureOf(PICTURED_GAME),
      helpCards: gomokuHelpCards,
      Options: GomokuOptions,
      Play: ({ match }) => h(GomokuPlay, { match, memory }),
      Study({ record, position, gameKey, ...props }) {
        const study = studies.get(record) ?? new Study(library, record, position, gameKey);
        studies.set(record, study);
        return h(StudyScreen, { study, ...props });
      },
    };
  },
};
