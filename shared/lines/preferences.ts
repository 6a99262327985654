import * as v from 'valibot';

const lookSchema = v.object({
  /** The balls have the same colours in every game. */
  fixedColors: v.optional(v.boolean(), false),
});
export type LinesLook = v.InferOutput<typeof lookSchema>;

export const preferencesSchema = v.object({ look: v.optional(lookSchema, {}) });
