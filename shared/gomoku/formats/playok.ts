// PlayOK's records, which have tags such as `[Black "ann"]` above a list of moves.
import { readCalendarDate } from '../../core/calendar-date';
import { Problem, quote } from '../../core/problem';
import { DEFAULT_SIZE, MAX_GAMES, readSize, type GomokuRecord } from './common';
import { readMoveList } from './move-list';
import { readResult } from './results';

const TAG = /\[(\w{1,40}) {1,9}["“]([^\r\n]{0,1000}?)["”]\]/g;
const MAX_TAGS = 100;
/** How far into a text the first tag is looked for. */
const MAX_PREAMBLE = 10_000;
/** The first number of the `GameType` tag. The second is the board's size. */
const GOMOKU = '61';

export function isPlayOk(text: string): boolean {
  return text.slice(0, MAX_PREAMBLE).search(TAG) >= 0;
}

function readGame(text: string): GomokuRecord {
  const tags = new Map<string, string>();
  let end = 0;
  for (const { 0: tag, 1: name, 2: value, index } of text.matchAll(TAG)) {
    if (value.trim() !== '?') tags.set(name, value);
    end = index + tag.length;
  }
  const [type = '', size = DEFAULT_SIZE] = tags.get('GameType')?.split(',') ?? [];
  if (type && type !== GOMOKU) throw new Problem('playok.error.otherGame', { type: quote(type) });
  return readMoveList(text.slice(end), {
    rules: { name: type ? 'standard' : undefined, size: readSize(Number(size), Number(size)) },
    likelyRules: 'standard',
    players: ['Black', 'White'].map((color) => ({ name: tags.get(color) })),
    event: tags.get('Event') ?? tags.get('Site'),
    date: readCalendarDate(tags.get('Date') ?? ''),
    result: readResult(tags.get('Result') ?? ''),
  });
}

/** A game begins at each tag that does not follow another. */
export function readPlayOk(text: string): (() => GomokuRecord)[] {
  const starts: number[] = [];
  let [end, tags] = [-1, 0];
  for (const { 0: tag, index } of text.matchAll(TAG)) {
    const isFirst = end < 0 || text.slice(end, index).trim() !== '';
    tags = isFirst ? 1 : tags + 1;
    if (tags > MAX_TAGS) throw new Problem('playok.error.tooManyTags', { max: MAX_TAGS });
    if (isFirst && starts.push(index) > MAX_GAMES)
      throw new Problem('sgf.error.tooManyGames', { max: MAX_GAMES });
    end = index + tag.length;
  }
  return starts.map((start, index) => () => readGame(text.slice(start, starts.at(index + 1))));
}
