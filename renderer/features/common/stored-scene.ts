import { parseJson } from '#shared/core/parse';
import { Problem } from '#shared/core/problem';
import { readRecord, type GameRecord } from '#shared/core/record';
import type { Entry } from '#shared/core/summary';
import { GAMES } from '#shared/games';
import type { Platform } from '../../platform/platform';
import type { Scene } from '../../platform/stage/sprite-painter';

/**
 * Draws a game of the library without making the main process replay it. Null if the file is gone or damaged, which
 * opening the game reports.
 */
export async function storedScene(
  main: Platform['main'],
  { game, key }: Pick<Entry, 'game' | 'key'>,
  pause: () => Promise<void>,
  draw: (record: GameRecord) => Promise<Scene | null>,
): Promise<Scene | null> {
  const text = await main.ask('peekGame', { game, key });
  if (text === null) return null;
  try {
    await pause();
    const raw = parseJson(text);
    await pause();
    return await draw(readRecord(raw, GAMES));
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}
