// Training is stored as events. Logs merge by taking all events of both, so two computers never conflict.
import * as v from 'valibot';
import type { GameId } from '../core/game';
import { FIRST_PROFILE } from '../core/meta';
import { GAME_IDS } from '../games';
import { resultOf } from './daily';
import { afterTry } from './drills';
import { keptOpenerSchema, openerTrySchema, type KeptOpener, type OpenerTry } from './openers';
import { problemSetSchema, type ProblemSet } from './problem-sets';
import {
  attemptSchema,
  drillSchema,
  gradeSchema,
  progressSchema,
  type Drill,
  type Grade,
  type Progress,
} from './progress';

const common = { at: v.string(), profile: v.optional(v.string(), FIRST_PROFILE) };
const daily = { day: v.pipe(v.string(), v.isoDate()), game: v.picklist(GAME_IDS) };
const TYPES = [
  'snapshot',
  'drillAdded',
  'drillTried',
  'drillDismissed',
  'puzzleSolved',
  'dailyBegun',
  'dailyEnded',
  'dailyGraded',
  'openerTried',
  'openerKept',
  'openerRemoved',
  'problemsKept',
  'problemsRemoved',
] as const;

export const eventSchema = v.pipe(
  // An unknown type must read as a later release's, and not as damage.
  v.looseObject({ type: v.picklist(TYPES) }),
  v.variant('type', [
    v.object({ ...common, type: v.literal('snapshot'), progress: progressSchema }),
    v.object({ ...common, type: v.literal('drillAdded'), drill: drillSchema }),
    v.object({
      ...common,
      at: v.pipe(v.string(), v.isoTimestamp()),
      type: v.literal('drillTried'),
      id: v.string(),
      isSolved: v.boolean(),
      wasNudged: v.optional(v.boolean()),
    }),
    v.object({ ...common, type: v.literal('drillDismissed'), id: v.string(), isDismissed: v.boolean() }),
    v.object({ ...common, type: v.literal('puzzleSolved'), id: v.string() }),
    v.object({ ...common, type: v.literal('dailyBegun'), ...daily }),
    v.object({ ...common, type: v.literal('dailyEnded'), ...daily, result: attemptSchema }),
    v.object({ ...common, type: v.literal('dailyGraded'), ...daily, record: v.string(), grade: gradeSchema }),
    v.object({ ...common, type: v.literal('openerTried'), id: v.string(), ...openerTrySchema.entries }),
    v.object({ ...common, type: v.literal('openerKept'), ...keptOpenerSchema.entries }),
    v.object({ ...common, type: v.literal('openerRemoved'), id: v.string() }),
    v.object({ ...common, type: v.literal('problemsKept'), set: problemSetSchema }),
    v.object({ ...common, type: v.literal('problemsRemoved'), id: v.string() }),
  ]),
);
export type TrainingEvent = v.InferOutput<typeof eventSchema>;

export function dailyId(day: string, game: GameId): string {
  return `${day} ${game}`;
}

/** Whether a drill is further on than another copy of it. One that is learned has no due date. */
function isFurther(drill: Drill, other: Drill | undefined): boolean {
  return !other || (other.due !== null && (drill.due === null || drill.due > other.due));
}

const NUMERIC = new Intl.Collator('en', { numeric: true });

/** A drill's id is its game's, which begins with the date, and the number of its move. */
function inOrderOfPlay(first: Drill, second: Drill): number {
  return NUMERIC.compare(first.id, second.id);
}

/** A set of events. */
export class TrainingLog {
  private readonly byText = new Map<string, TrainingEvent>();

  constructor(events: readonly TrainingEvent[] = []) {
    this.add(events);
  }

  /** Oldest first, and in the same order on every computer. */
  get events(): TrainingEvent[] {
    // An event's text begins with its time.
    return [...this.byText].sort(([first], [second]) => (first < second ? -1 : 1)).map(([, event]) => event);
  }

  /** Returns the events that it did not have. */
  add(events: readonly TrainingEvent[]): TrainingEvent[] {
    return events.filter((event) => {
      const text = JSON.stringify(v.parse(eventSchema, event));
      return !this.byText.has(text) && this.byText.set(text, event);
    });
  }

  /** Of several tries at one daily challenge, the first to end counts, and so does its first grade. */
  progressOf(profile: string): Progress {
    const drills = new Map<string, Drill>();
    const [solved, begun, dismissed] = [new Set<string>(), new Set<string>(), new Set<string>()];
    const dailies: Progress['dailies'] = {};
    const [kept, openerTries] = [new Map<string, KeptOpener>(), new Map<string, OpenerTry[]>()];
    const grades: { day: string; game: GameId; record: string; grade: Grade }[] = [];
    const problemSets = new Map<string, ProblemSet>();
    const own = this.events.filter((event) => event.profile === profile);
    // Tries go last, since another computer's clock may put one before its drill was added.
    const isTry = ({ type }: TrainingEvent): number => Number(type === 'drillTried');
    for (const event of own.sort((first, second) => isTry(first) - isTry(second))) {
      switch (event.type) {
        case 'snapshot':
          for (const drill of event.progress.drills)
            if (isFurther(drill, drills.get(drill.id))) drills.set(drill.id, drill);
          for (const id of event.progress.solvedPuzzles) solved.add(id);
          for (const [day, results] of Object.entries(event.progress.dailies))
            dailies[day] = { ...results, ...dailies[day] };
          break;
        case 'drillAdded': {
          // A later judge's reasons replace an earlier one's, and the schedule stays.
          const known = drills.get(event.drill.id) ?? event.drill;
          drills.set(known.id, event.drill.judge > known.judge ? { ...event.drill, due: known.due } : known);
          break;
        }
        case 'drillDismissed':
          dismissed[event.isDismissed ? 'add' : 'delete'](event.id);
          break;
        case 'drillTried': {
          const drill = drills.get(event.id);
          if (drill) drills.set(event.id, afterTry(drill, event, new Date(event.at)));
          break;
        }
        case 'puzzleSolved':
          solved.add(event.id);
          break;
        case 'openerTried':
          if (!openerTries.get(event.id)?.push(event)) openerTries.set(event.id, [event]);
          break;
        case 'openerKept':
          kept.set(event.id, { id: event.id, name: event.name, fumen: event.fumen });
          break;
        case 'openerRemoved':
          kept.delete(event.id);
          break;
        case 'problemsKept':
          problemSets.set(event.set.id, event.set);
          break;
        case 'problemsRemoved':
          problemSets.delete(event.id);
          break;
        case 'dailyBegun':
          begun.add(dailyId(event.day, event.game));
          break;
        case 'dailyGraded':
          grades.push(event);
          break;
        case 'dailyEnded':
          dailies[event.day] = { [event.game]: event.result, ...dailies[event.day] };
      }
    }
    for (const { day, game, record, grade } of grades) {
      const result = resultOf({ dailies }, game, day);
      if (result?.record === record) dailies[day][game] = { grade, ...result };
    }
    return {
      dismissedDrills: [...dismissed],
      drills: [...drills.values()].filter(({ id }) => !dismissed.has(id)).sort(inOrderOfPlay),
      solvedPuzzles: [...solved],
      dailies,
      begunDailies: [...begun],
      keptOpeners: [...kept.values()],
      openerTries,
      problemSets: [...problemSets.values()],
    };
  }
}
