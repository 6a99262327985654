import * as v from 'valibot';
import { KEYS } from './moves';
import { handlingSchema } from './rules';

export const CONTROLS = [...KEYS, 'pause', 'restart'] as const;
export type Control = (typeof CONTROLS)[number];

/** The inputs of each control, as `KeyboardEvent.code` values. */
export type Bindings = Record<Control, string[]>;

export const DEFAULT_BINDINGS: Bindings = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  soft: ['ArrowDown'],
  hard: ['Space'],
  cw: ['ArrowUp', 'KeyX'],
  ccw: ['KeyZ'],
  half: ['KeyA'],
  hold: ['KeyC', 'ShiftLeft', 'ShiftRight'],
  pause: ['KeyP', 'Escape'],
  restart: ['KeyR'],
};

export const preferencesSchema = v.object({ handling: v.optional(handlingSchema, {}) });
