// Milestones are computed from the stored games, so games from before a milestone existed count too.
import type { GameId } from '../core/game';
import { playMoves, type GameRecord } from '../core/record';
import { byDate, type Entry, type Feats } from '../core/summary';
import { GAME_IDS, MODULES } from '../games';
import { phrase } from '../text/phrase';
import { dayOf } from '../training/daily';
import type { Milestone } from './milestone-rules';

/** A game that was given up sooner does not count as played. */
const LEAST_TURNS = 9;

function ifPlayed(name: (entry: Entry) => string | undefined): Milestone['measure'] {
  return (entry) => (entry.turns >= LEAST_TURNS && entry.outcome !== 'falseStart' ? name(entry) : undefined);
}

const GENERAL: readonly Milestone[] = [
  {
    id: 'everyGame',
    title: phrase('milestone.everyGame'),
    emblem: 'shapes',
    goal: GAME_IDS.length,
    measure: ifPlayed(({ game }) => game),
  },
  {
    id: 'dailies',
    title: phrase('milestone.dailies', { count: 10 }),
    emblem: 'flag',
    goal: 10,
    measure: ifPlayed(({ game, daily }) => daily && `${daily} ${game}`),
  },
  {
    id: 'days',
    title: phrase('milestone.days', { count: 30 }),
    emblem: 'calendar',
    goal: 30,
    measure: ifPlayed(({ date }) => (Date.parse(date) ? dayOf(new Date(date)) : undefined)),
  },
  {
    id: 'games',
    title: phrase('milestone.games', { count: 100 }),
    emblem: 'crown',
    goal: 100,
    measure: ifPlayed(({ game, key }) => `${game} ${key}`),
  },
];

export interface MilestoneProgress extends Omit<Milestone, 'measure'> {
  /** Null for one that all games count towards. */
  game: GameId | null;
  /** The best figure or the count so far. Null while no game has given one. */
  value: number | null;
  /** The game that earned it. */
  earned: Pick<Entry, 'game' | 'key' | 'date'> | null;
}

function follow(milestone: Milestone, game: GameId | null, entries: readonly Entry[]): MilestoneProgress {
  const { id, title, emblem, goal, isTime = false } = milestone;
  const known = { id, title, emblem, goal, isTime, game };
  const names = new Set<string>();
  let value: number | null = null;
  for (const entry of entries) {
    const measured = milestone.measure(entry);
    if (measured === undefined) continue;
    const figure = typeof measured === 'string' ? names.add(measured).size : measured;
    value = (isTime ? Math.min : Math.max)(value ?? figure, figure);
    if (isTime ? value <= goal : value >= goal)
      return { ...known, value, earned: { game: entry.game, key: entry.key, date: entry.date } };
  }
  return { ...known, value, earned: null };
}

/** Every game's milestones, and then the general ones. Only games that a profile played without help count. */
export function milestonesOf(entries: readonly Entry[], profile: string): MilestoneProgress[] {
  const own = entries
    .filter((entry) => entry.profile === profile && !entry.marking && !entry.undone)
    .sort(byDate);
  const ofGame = (game: GameId): MilestoneProgress[] => {
    const played = own.filter((entry) => entry.game === game);
    return MODULES[game].milestones?.list.map((milestone) => follow(milestone, game, played)) ?? [];
  };
  return [...GAME_IDS.flatMap(ofGame), ...GENERAL.map((milestone) => follow(milestone, null, own))];
}

/** How near a milestone is, from 0 to 1. */
export function shareOf({ value, goal, isTime }: MilestoneProgress): number {
  return value === null ? 0 : Math.min(1, isTime ? goal / value : value / goal);
}

/** Replays a record, and notes its feats on the way. */
export function replayWithFeats(record: GameRecord): { state: unknown; feats: Feats } {
  const { game, milestones } = MODULES[record.game];
  const state = game.begin(record);
  const feats: Feats = {};
  const events: unknown[] = [];
  for (let index = 0; index < record.moves.length; index++) {
    playMoves(game, state, record.moves, index, index + 1, events);
    for (const event of events) {
      const found = milestones?.featsOf(event, state);
      for (const name in found) if (found[name] > (feats[name] ?? 0)) feats[name] = found[name];
    }
    events.length = 0;
  }
  return { state, feats };
}
