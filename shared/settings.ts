import * as v from 'valibot';
import { preferencesSchema as blocksPreferences } from './blocks/preferences';
import { MAX_NAME_LENGTH } from './core/meta';
import { LANGUAGES } from './text/translator';

export const nameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

export const settingsSchema = v.object({
  version: v.optional(v.literal(1), 1),
  name: v.optional(nameSchema, ''),
  theme: v.optional(v.picklist(['system', 'ink', 'paper']), 'system'),
  language: v.optional(v.picklist(['system', ...LANGUAGES]), 'system'),
  sound: v.optional(v.boolean(), true),
  /** In place of the native game-over dialog. */
  resultsInWindow: v.optional(v.boolean(), false),
  /** The rules last chosen for each game. */
  rules: v.optional(v.record(v.string(), v.record(v.string(), v.unknown())), {}),
  /** The controls that the player has used, and so needs no reminder of. */
  learned: v.optional(v.array(v.string()), []),
  blocks: v.optional(blocksPreferences, {}),
});
export type Settings = v.InferOutput<typeof settingsSchema>;

export function defaultSettings(): Settings {
  return v.parse(settingsSchema, {});
}
