import type { EndingKind, Standing, LeaderboardKey } from '../../core/game';
import { occasionOf, type Meta } from '../../core/meta';
import { formatDuration } from '../../text/duration';
import { phrase, type Phrase } from '../../text/phrase';
import { customKey, describeChanges } from './custom-key';
import { MODE_NAMES, MODES, type ModeSpec } from './modes';
import { PRESETS, RULE_NAMES, type Preset } from './presets';
import type { BlocksRules } from './rules';
import { elapsedMs, type BlocksState } from './well';

/** Three bags. A racer decides within them whether an opening is worth playing on. */
const FALSE_START_PIECES = 21;

// A leaderboard's key comes from a file, so it may name a mode or a rule set that does not exist.
function findMode(name: unknown): ModeSpec | undefined {
  const known = MODE_NAMES.find((other) => other === name);
  return known && MODES[known];
}

function findPreset(name: unknown): Preset | undefined {
  const known = RULE_NAMES.find((other) => other === name);
  return known && PRESETS[known];
}

/** The seat that won a versus game, or null. */
export function winnerOf({ wells, ending }: BlocksState): number | null {
  return ending && wells.length > 1 ? 1 - ending.seat : null;
}

/** Each player's wins in the match, including this round. */
export function winsAfter(state: BlocksState, { wins }: Meta): number[] {
  return state.wells.map(({ seat }) => (wins?.at(seat) ?? 0) + Number(winnerOf(state) === seat));
}

export function winsToCarry(state: BlocksState, meta: Meta): number[] | null {
  if (meta.forfeited) return null;
  const wins = winsAfter(state, meta);
  return winnerOf(state) !== null && Math.max(...wins) < (state.rules.opponent?.wins ?? 1) ? wins : null;
}

export function leaderboardKey(rules: BlocksRules): LeaderboardKey {
  const { name, mode, goal, level, opponent } = rules;
  return {
    name,
    mode,
    goal,
    level,
    ...(opponent && { computer: opponent.level ?? 0, wins: opponent.wins }),
    ...(opponent?.speed && { speed: opponent.speed }),
    ...customKey(rules),
  };
}

export function outcomes({ mode, computer }: LeaderboardKey): string[] {
  return findMode(mode)?.ranking !== 'wins' ? [] : computer ? ['won', 'lost'] : ['first', 'second'];
}

export function standing(state: BlocksState, meta: Meta): Standing {
  const { rules, mode, ending, wells } = state;
  const winner = winnerOf(state) ?? 0;
  if (mode.ranking === 'wins')
    return winsToCarry(state, meta) ? {} : { tally: outcomes(leaderboardKey(rules))[winner], winner };
  if (mode.ranking === 'time')
    return ending?.reason === 'goal' ? { result: { value: elapsedMs(state), unit: 'ms' } } : {};
  if (mode.ranking === 'survival')
    return wells[0].pieces > 0 ? { result: { value: elapsedMs(state), unit: 'msSurvived' } } : {};
  return mode.ranking === 'points' && wells[0].score > 0
    ? { result: { value: wells[0].score, unit: 'points' } }
    : {};
}

export function isFalseStart({ mode, ending, wells }: BlocksState): boolean {
  return mode.ranking === 'time' && ending?.reason === 'resign' && wells[0].pieces <= FALSE_START_PIECES;
}

export function describeLeaderboard(key: LeaderboardKey): Phrase[] {
  const { name, mode, goal, level, computer, speed, wins } = key;
  const changes = describeChanges(key);
  const preset = findPreset(name);
  return [
    preset?.hasModes ? phrase('blocks.mode', { mode }) : phrase('blocks.rules', { name }),
    ...(preset?.hasModes && findMode(mode)?.goals.length ? [phrase('blocks.goal', { goal })] : []),
    ...(level === preset?.spec.levels.first ? [] : [phrase('blocks.fromLevel', { level })]),
    ...(computer ? [phrase('computer.level', { level: computer })] : []),
    ...(speed ? [phrase('blocks.speed', { speed })] : []),
    ...(Number(wins) > 1 ? [phrase('blocks.firstTo', { wins })] : []),
    ...(changes.length > 0 ? [phrase('blocks.custom.title'), ...changes] : []),
  ];
}

export function describeResult(state: BlocksState, meta: Meta): Phrase {
  const { score, lines, pieces } = state.wells[0];
  const time = formatDuration(elapsedMs(state), 3);
  const winner = winnerOf(state);
  const { opponent } = state.rules;
  const name = winner === null ? undefined : meta.players?.at(winner)?.name;
  const { round } = occasionOf(meta);
  if (winner !== null && round !== null)
    return phrase('blocks.result.importedRound', {
      round,
      name: name ?? phrase('player.number', { number: winner + 1 }),
      time: formatDuration(elapsedMs(state)),
    });
  if (winner !== null && opponent) {
    const who = outcomes(leaderboardKey(state.rules))[winner];
    const [first, second] = winsAfter(state, meta);
    return opponent.wins > 1
      ? phrase('blocks.result.round', { who, isDecided: winsToCarry(state, meta) === null, first, second })
      : phrase('blocks.result.versus', { who, time: formatDuration(elapsedMs(state)) });
  }
  if (state.mode.ranking === 'survival') return phrase('blocks.result.survival', { time, lines });
  if (state.mode.ranking !== 'time') return phrase('blocks.result.points', { score, lines });
  const { goal } = state.rules;
  return phrase(state.ending?.reason === 'goal' ? 'blocks.result.race' : 'blocks.result.raceLost', {
    goal,
    time,
    pieces,
  });
}

export function describeEnding(state: BlocksState): { kind?: EndingKind | undefined; detail: Phrase } {
  const { ending, mode, rules, wells } = state;
  const [{ lines, pieces }] = wells;
  const time = formatDuration(elapsedMs(state));
  const kind = ending?.reason === 'goal' ? 'finished' : ending?.reason === 'time' ? 'timeUp' : undefined;
  if (mode.opponent) return { detail: phrase('ending.detail.time', { time }) };
  if (mode.ranking !== 'time') return { kind, detail: phrase('ending.detail.lines', { lines, time }) };
  const { goal } = rules;
  return { kind, detail: phrase(kind ? 'ending.detail.race' : 'blocks.result.raceLost', { goal, pieces }) };
}
