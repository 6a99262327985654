// What a score sheet says about a game besides its moves, and how a player changes that.
import * as v from 'valibot';
import { phrase, type Phrase } from '../text/phrase';
import { isCalendarDate } from './calendar-date';
import type { Game, GameTypes } from './game';
import { dayOf, occasionOf, omissionOf, resultSchema, statedResultOf, type Meta } from './meta';
import { explain, Problem } from './problem';
import { replay, type GameRecord } from './record';

export const MAX_INFO_LENGTH = 200;

const line = v.pipe(v.string(), v.maxLength(MAX_INFO_LENGTH));
const infoSchema = v.object({
  black: line,
  white: line,
  event: line,
  /** A calendar date, or empty. */
  date: v.pipe(
    v.string(),
    v.check((date) => date === '' || isCalendarDate(date)),
  ),
  result: v.nullable(resultSchema),
  /** The name of the rule set. Null while it is only assumed. */
  rules: v.nullable(line),
});
export type GameInfo = v.InferOutput<typeof infoSchema>;

export const infoChangeSchema = v.partial(infoSchema);
export type InfoChange = v.InferOutput<typeof infoChangeSchema>;

/** A record's last state, which is ended by its stated result if the moves leave it open. */
export function concluded<T extends GameTypes>(game: Game<T>, state: T['state'], meta: Meta): T['state'] {
  const result = statedResultOf(meta);
  return result && game.info && !game.isOver(state) ? game.info.endWith(state, result) : state;
}

/** The seats of black and of white. */
export function seatsByColor<T extends GameTypes>(game: Game<T>, state: T['state']): number[] {
  const black = game.info?.blackSeat(state) ?? 0;
  return [black, 1 - black];
}

export function infoOf<T extends GameTypes>(game: Game<T>, record: GameRecord<T>): GameInfo {
  const { meta } = record;
  const [black, white] = seatsByColor(game, replay(game, record)).map(
    (seat) => meta.players?.at(seat)?.name ?? '',
  );
  return {
    black,
    white,
    event: occasionOf(meta).event ?? '',
    date: dayOf(meta) ?? '',
    result: statedResultOf(meta),
    rules: meta.rulesAssumed === true ? null : record.rules.name,
  };
}

/** What a study of a game takes over from it. */
export function inheritedInfo(meta: Meta): Meta {
  const { players, event, result, given, rulesAssumed, omitted } = meta;
  return { players, event, result, given, rulesAssumed, omitted, playedOn: dayOf(meta) };
}

/** The score tables are computed from such games, so only their event can be changed. */
export function wasPlayedHere({ imported, study }: Meta): boolean {
  return !imported && !study;
}

export function ruleSetName<T extends GameTypes>(game: Game<T>, rules: T['rules']): Phrase {
  return (
    game.info?.describeRuleSet(rules.name) ?? game.describeLeaderboard(game.leaderboardKey(rules, {}))[0]
  );
}

/** A description of a game's rules, whose first part is the rule set, with that marked if it is a guess. */
export function markAssumed(parts: readonly Phrase[], isAssumed: unknown): Phrase[] {
  return parts.map((rules, index) =>
    index === 0 && isAssumed === true ? phrase('info.assumed', { rules }) : rules,
  );
}

function withRuleSet<T extends GameTypes>(game: Game<T>, record: GameRecord<T>, name: string): GameRecord<T> {
  const changed = { ...record, rules: game.readRules({ ...record.rules, name }) };
  try {
    replay(game, changed);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    throw new Problem('info.error.rules', { rules: ruleSetName(game, changed.rules), cause: explain(error) });
  }
  return { ...changed, meta: { ...record.meta, rulesAssumed: undefined } };
}

/** The moves and notes stay as they are. It throws a `Problem` if a move is illegal under another rule set. */
export function withInfo<T extends GameTypes>(
  game: Game<T>,
  record: GameRecord<T>,
  { black, white, event, date, result, rules }: InfoChange,
): GameRecord<T> {
  const changed = rules ? withRuleSet(game, record, rules) : record;
  const meta = { ...changed.meta };
  if (black !== undefined || white !== undefined) {
    const [blackSeat] = seatsByColor(game, replay(game, changed));
    meta.players = [0, 1].map((seat) => {
      const [player, name] = [meta.players?.at(seat) ?? {}, seat === blackSeat ? black : white];
      return name === undefined ? player : { ...player, name: name || undefined };
    });
  }
  // Empty text is kept, since it overrules what an older record holds in its notes.
  if (event !== undefined) meta.event = event;
  if (date !== undefined) meta.playedOn = date;
  if (result !== undefined) meta.result = result ?? undefined;
  return { ...changed, meta };
}

/** Says which rule set a reader chose for a file that named none. */
export function assumptionOf<T extends GameTypes>(game: Game<T>, record: GameRecord<T>): Phrase | null {
  return record.meta.rulesAssumed === true
    ? phrase('info.rulesAssumed', { rules: ruleSetName(game, record.rules) })
    : null;
}

/** Says where a game differs from its file: in variations that were left out, or in its result. */
export function discrepanciesOf<T extends GameTypes>(game: Game<T>, record: GameRecord<T>): Phrase[] {
  if (!game.info) return [];
  const [omission, stated] = [omissionOf(record.meta), statedResultOf(record.meta)];
  const shown = stated && game.info.resultOf(replay(game, record));
  return [
    ...(omission ? [phrase('info.omitted', omission)] : []),
    ...(shown && shown.winner !== stated.winner
      ? [phrase('info.otherResult', { stated: stated.winner, shown: shown.winner })]
      : []),
  ];
}
