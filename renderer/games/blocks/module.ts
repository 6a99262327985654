import './blocks.css';
import { signal } from '@preact/signals';
import { h } from 'preact';
import { DIFFICULTIES } from '#shared/blocks/engine/difficulty';
import { containsFumen } from '#shared/blocks/formats/fumen-text';
import { reachOf } from '#shared/blocks/openers/reach';
import type { BlocksPreferences } from '#shared/blocks/preferences';
import { hasRealInput, StatsTracker } from '#shared/blocks/review/statistics';
import { blocks } from '#shared/blocks/rules/game';
import { MODES, type ReadoutName } from '#shared/blocks/rules/modes';
import { KEY_OF } from '#shared/blocks/rules/moves';
import { PRESETS } from '#shared/blocks/rules/presets';
import type { BlocksTypes } from '#shared/blocks/rules/well';
import type { GameRecord } from '#shared/core/record';
import type { Match } from '#shared/play/match';
import { seatName } from '#shared/play/seat-name';
import type { Translate } from '#shared/text/translator';
import { FIRST_LEVEL } from '../common/level-choice';
import { rulesIn } from '../common/options';
import { perKey } from '../common/per-key';
import type { GameHost, GameOptions, GameUiModule, Seating } from '../contract';
import { isCasual, isKeptPlain, liveFigures, showsFigures } from './hud/figures';
import { keyRows } from './hud/hints';
import { LiveStats } from './hud/live-stats';
import { biggestClear } from './best-moment';
import { blocksHelpCards } from './help-cards';
import { OpenersScreen } from './openers/screen';
import { Shelf } from './openers/shelf';
import { BlocksOptions } from './options/options';
import { PacePanel } from './pace/panel';
import { BlocksPlay, type BlocksMemory } from './play';
import { MomentTools } from './practice/moment-tools';
import { Practice } from './practice/practice';
import { preferencesOf } from './preferences';
import { ControlsPage } from './settings/controls-page';
import { HandlingPage } from './settings/handling-page';
import { LookPage } from './settings/look-page';
import { soundOf } from './sound/effects';
import { homePicture, openingPicture } from './view/pictures';
import { BlocksView } from './view/view';

const CLOCKS: readonly ReadoutName[] = ['time', 'raceTime', 'timeLeft'];

function setUp({ handling, secondHandling }: BlocksPreferences, options: GameOptions): Seating<BlocksTypes> {
  const chosen = blocks.readRules(rulesIn(options));
  const gravity =
    chosen.gravity === 'off' || MODES[chosen.mode].gravity === 'rising' ? chosen.gravity : 'steady';
  const { level, speed, wins } = (options.opponent ? chosen.opponent : undefined) ?? {
    level: FIRST_LEVEL,
    wins: 2,
  };
  // At its level's own speed, the computer counts in the level's own tally.
  const ownSpeed = level && speed !== DIFFICULTIES[level - 1].piecesPerSecond && speed;
  const opponent = {
    level,
    ...(ownSpeed && { speed: ownSpeed }),
    wins,
    handling: level ? { sdf: 0 } : secondHandling,
  };
  const openingPause = PRESETS[chosen.name].openingPause > 0;
  const rules = blocks.readRules({ ...chosen, gravity, openingPause, handling, opponent });
  return { rules, players: rules.opponent ? [{}, { level }] : [{}] };
}

function figures(
  t: Translate,
  match: Match<BlocksTypes>,
  stats: LiveStats,
  preferences: BlocksPreferences,
): { label: string; values: string[] }[] {
  const { wells, rules } = match.state;
  if (isKeptPlain(preferences, rules)) return [];
  const results = stats.results(isCasual(preferences, rules));
  const players = match.session.meta.players?.map(({ level }) => ({ level })) ?? [];
  const names = { label: t('blocks.player'), values: wells.map(({ seat }) => seatName(t, players, seat)) };
  return wells.length > 1 ? [names, ...results] : results;
}

function createReplayView({ settings, stage, t }: GameHost, record: GameRecord<BlocksTypes>): BlocksView {
  const tracker =
    showsFigures(preferencesOf(settings), record.rules) && hasRealInput(record)
      ? StatsTracker.of(record)
      : null;
  return new BlocksView(
    {
      state: blocks.begin(record),
      meta: record.meta,
      rates: tracker && ((well, state) => liveFigures(t, tracker, state, well)),
      showsKeys: tracker !== null && record.moves.some(([, action]) => KEY_OF.has(action)),
    },
    stage.requestFrame,
  );
}

export const blocksUi: GameUiModule<BlocksTypes> = {
  id: blocks.id,
  create(host) {
    const { settings, stage, t } = host;
    const memory: BlocksMemory = {
      statsOf: perKey((match: Match<BlocksTypes>) => new LiveStats(host, match)),
      shown: new WeakSet(),
      brush: signal('X'),
      practiceOf: perKey((match: Match<BlocksTypes>) => new Practice(host, match)),
    };
    const shelf = new Shelf(() => reachOf(preferencesOf(settings).handling));
    return {
      setUp: (options) => setUp(preferencesOf(settings), options),
      withLevel: (options, level) => ({ ...options, opponent: { ...(options.opponent as object), level } }),
      exerciseRules: (rules) => ({ ...rules, gravity: 'off', handling: preferencesOf(settings).handling }),
      takePasted(match, text) {
        const isWanted = match.state.mode.sandbox && containsFumen(text);
        if (isWanted) memory.practiceOf(match).paste(text);
        return isWanted;
      },
      figures: (match) => figures(t, match, memory.statsOf(match), preferencesOf(settings)),
      pace: {
        isTimed: ({ mode }) => MODES[mode].readouts.some((name) => CLOCKS.includes(name)),
        isRace: ({ mode }) => MODES[mode].ranking === 'time',
        Panel: PacePanel,
      },
      bestMoment: biggestClear,
      settingsPages: [
        { title: 'handling.title', Page: HandlingPage },
        { title: 'controls.title', Page: ControlsPage },
        { title: 'blocks.look.title', Page: LookPage },
      ],
      createView: (record) =>
        new BlocksView({ state: blocks.begin(record), meta: record.meta }, stage.requestFrame),
      createReplayView: (record) => createReplayView(host, record),
      soundOf,
      picture: homePicture,
      openingPicture,
      helpCards: blocksHelpCards,
      keys: { rows: (device) => keyRows(host, device), page: 'controls.title' },
      Options: BlocksOptions,
      MomentTools,
      Openers: (props) => h(OpenersScreen, { ...props, shelf }),
      Play: ({ match }) => h(BlocksPlay, { match, memory }),
    };
  },
};
