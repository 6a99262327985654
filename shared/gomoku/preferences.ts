import * as v from 'valibot';

export const preferencesSchema = v.object({
  /** On the analysis board and in replays. */
  moveNumbers: v.optional(v.boolean(), false),
  /** Whether the engine runs on the analysis board. */
  analyses: v.optional(v.boolean(), true),
});
export type Preferences = v.InferOutput<typeof preferencesSchema>;
