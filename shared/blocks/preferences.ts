import * as v from 'valibot';
import { lookSchema } from './look';
import { KEYS } from './rules/moves';
import { handlingSchema, type Handling } from './rules/rules';

/** These act only while the game is paused or over, so they may share an input with a game key. */
export const OUT_OF_PLAY_CONTROLS = ['resume', 'again', 'quit'] as const;
export const CONTROLS = [...KEYS, 'pause', 'restart', ...OUT_OF_PLAY_CONTROLS] as const;
export type Control = (typeof CONTROLS)[number];

/** Each control's inputs: `KeyboardEvent.code` values, or a gamepad's `Button0`, `Axis1+` and so on. */
export type Bindings = Partial<Record<Control, string[]>>;

export const BINDING_SETS = ['keyboard', 'gamepad', 'first', 'second'] as const;
export type BindingSet = (typeof BINDING_SETS)[number];

/** `first` and `second` share a keyboard in versus, and take the other controls from `keyboard`. */
export const DEFAULT_BINDINGS: Record<BindingSet, Bindings> = {
  keyboard: {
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
    resume: ['KeyC'],
    again: ['KeyS'],
    quit: ['KeyQ'],
  },
  gamepad: {
    left: ['Button14', 'Axis0-'],
    right: ['Button15', 'Axis0+'],
    soft: ['Button13', 'Axis1+'],
    hard: ['Button12'],
    cw: ['Button1'],
    ccw: ['Button0'],
    half: ['Button3'],
    hold: ['Button4', 'Button5'],
    pause: ['Button9'],
    restart: ['Button8'],
  },
  first: {
    left: ['KeyA'],
    right: ['KeyD'],
    soft: ['KeyS'],
    hard: ['KeyW'],
    cw: ['KeyV'],
    ccw: ['KeyC'],
    half: ['KeyB'],
    hold: ['KeyX'],
  },
  second: {
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    soft: ['ArrowDown'],
    hard: ['ArrowUp'],
    cw: ['Period'],
    ccw: ['Comma'],
    half: ['Slash'],
    hold: ['KeyM'],
  },
};

export const HANDLING_PRESETS = {
  relaxed: { das: 230, arr: 50, dcd: 0, sdf: 10 },
  standard: { das: 167, arr: 33, dcd: 0, sdf: 20 },
  quick: { das: 125, arr: 15, dcd: 0, sdf: 40 },
  instant: { das: 90, arr: 0, dcd: 17, sdf: 0 },
} satisfies Record<string, Partial<Handling>>;

export const preferencesSchema = v.object({
  handling: v.optional(handlingSchema, {}),
  secondHandling: v.optional(handlingSchema, {}),
  /** Only the bindings that differ from the defaults. */
  bindings: v.optional(
    v.record(v.picklist(BINDING_SETS), v.record(v.picklist(CONTROLS), v.array(v.string()))),
    {},
  ),
  /** Until the player chooses, the figures of speed and finesse are shown in the modes that are played for them. */
  showsRates: v.optional(v.boolean()),
  /** Also under the rule sets that are plain by default. */
  showsPlainRates: v.optional(v.boolean(), false),
  look: v.optional(lookSchema, {}),
  restartsOnTap: v.optional(v.boolean(), false),
  trainsFinesse: v.optional(v.boolean(), false),
});
export type BlocksPreferences = v.InferOutput<typeof preferencesSchema>;

export function bindingsOf({ bindings }: BlocksPreferences, set: BindingSet): Bindings {
  return { ...DEFAULT_BINDINGS[set], ...bindings[set] };
}

export interface Binding {
  set: BindingSet;
  control: Control;
}

function isGameKey(control: Control): boolean {
  return KEYS.some((key) => key === control);
}

function canClash(first: Binding, second: Binding): boolean {
  const controls = [first.control, second.control];
  if (controls.some(isGameKey) && OUT_OF_PLAY_CONTROLS.some((control) => controls.includes(control)))
    return false;
  if (first.set === second.set) return first.control !== second.control;
  return [first, second].every(
    ({ set, control }) => set !== 'gamepad' && (set !== 'keyboard' || !isGameKey(control)),
  );
}

/** The other controls that the same input would trigger at the same time. */
export function conflictsOf(preferences: BlocksPreferences, binding: Binding, input: string): Binding[] {
  return BINDING_SETS.flatMap((set) => CONTROLS.map((control) => ({ set, control }))).filter(
    (other) => canClash(binding, other) && bindingsOf(preferences, other.set)[other.control]?.includes(input),
  );
}
