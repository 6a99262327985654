// Text with no extension of its own: a link, a site's record or a typed list. A link is only read, and never visited.
import { fromBase64any } from '@exodus/bytes/base64.js';
import { Problem } from '../../core/problem';
import { isCcgc, readCcgc } from './ccgc';
import type { GomokuRecord } from './common';
import { readMoveList } from './move-list';
import { isPlayOk, readPlayOk } from './playok';

const GOMOCALC_LINK = /\bgomocalc\.com\/?(?:[^\s#]{0,200}#\/?([^\s?]*))?/i;
/** After `gm` come `+` and the moves, `.` and a whole record in Base64, or the number of a game on the site. */
const PLAYOK_LINK = /\b(?:playok\.com|kurnik\.pl)\/p\/?\?g=gm(\+|%2b|%20|\.)?([^\s#&]*)/i;
const MAX_LINK_LENGTH = 100_000;

function decodePart(part: string, isBase64 = false): string {
  try {
    const text = decodeURIComponent(part);
    return isBase64 ? new TextDecoder('utf-8', { fatal: true }).decode(fromBase64any(text)) : text;
  } catch {
    throw new Problem('link.error.damaged');
  }
}

function readLink(text: string): GomokuRecord | undefined {
  const [, separator, data] = (PLAYOK_LINK.exec(text) ?? []) as (string | undefined)[];
  if (data !== undefined) {
    if (!separator || !data) throw new Problem('link.error.noMoves');
    const game = separator === '.' ? decodePart(data, true) : decodePart(data).replaceAll('+', ' ');
    return isPlayOk(game) ? readPlayOk(game)[0]() : readMoveList(game, { likelyRules: 'standard' });
  }
  const link = GOMOCALC_LINK.exec(text);
  if (link && !/\d/.test(link.at(1) ?? '')) throw new Problem('link.error.noMoves');
  return link ? readMoveList(decodePart(link[1])) : undefined;
}

/** A move list has no signature, so it is the fallback when no other format matches. */
export function sniffText(text: string): number {
  // It begins with a brace, as JSON does.
  return isCcgc(text) ? 1 : 0.1;
}

export function readText(text: string): (() => GomokuRecord)[] {
  if (isCcgc(text)) return [() => readCcgc(text)];
  if (isPlayOk(text)) return readPlayOk(text);
  return [() => (text.length <= MAX_LINK_LENGTH ? readLink(text) : undefined) ?? readMoveList(text)];
}
