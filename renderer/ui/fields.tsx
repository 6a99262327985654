import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface FieldProps<Value> {
  label: string;
  /** A line that explains the field or its present value. */
  note?: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function Field({
  label,
  note,
  id,
  children,
}: {
  label: string;
  note?: string | undefined;
  id: string;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="field">
      <label id={`${id}-label`} for={id}>
        {label}
      </label>
      {children}
      {note && <p class="note">{note}</p>}
    </div>
  );
}

interface SegmentsProps<Value> extends Omit<FieldProps<Value>, 'note'> {
  choices: readonly Value[];
  describe: (value: Value) => string;
}

/** One of a few values, all in view. */
export function Segments<Value>({ label, value, choices, describe, onChange }: SegmentsProps<Value>): VNode {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice}>
          <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
          <span>{describe(choice)}</span>
        </label>
      ))}
    </div>
  );
}

/** One of many values, in a list that drops down. */
export function Select<Value>({
  label,
  value,
  choices,
  describe,
  disabled,
  onChange,
}: SegmentsProps<Value> & { disabled?: boolean }): VNode {
  return (
    <select
      aria-label={label}
      title={label}
      value={choices.indexOf(value)}
      disabled={disabled}
      onChange={(event) => onChange(choices[Number(event.currentTarget.value)])}
    >
      {choices.map((choice, index) => (
        <option key={index} value={index}>
          {describe(choice)}
        </option>
      ))}
    </select>
  );
}

export function Choice<Value>({ note, ...segments }: SegmentsProps<Value> & { note?: string }): VNode {
  return (
    <Field label={segments.label} note={note} id={useId()}>
      <Segments {...segments} />
    </Field>
  );
}

export function Dropdown<Value>({
  note,
  ...select
}: SegmentsProps<Value> & { note?: string; disabled?: boolean }): VNode {
  return (
    <Field label={select.label} note={note} id={useId()}>
      <Select {...select} />
    </Field>
  );
}

export function Switch({ label, note, value, onChange }: FieldProps<boolean>): VNode {
  const id = useId();
  return (
    <Field label={label} note={note} id={id}>
      <input
        id={id}
        class="switch"
        type="checkbox"
        role="switch"
        checked={value}
        onChange={() => onChange(!value)}
      />
    </Field>
  );
}

export function TextField({
  label,
  note,
  value,
  onChange,
  ...input
}: FieldProps<string> & { placeholder?: string; maxLength?: number; disabled?: boolean }): VNode {
  const id = useId();
  return (
    <Field label={label} note={note} id={id}>
      <input
        id={id}
        type="text"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...input}
      />
    </Field>
  );
}

interface SliderProps extends FieldProps<number> {
  min: number;
  max: number;
  step?: number;
  unit?: string;
  /** Without it, the number can also be typed. */
  describe?: (value: number) => string;
  /** The player has let go of the handle. */
  onSettled?: () => void;
}

export function Slider({
  label,
  note,
  value,
  min,
  max,
  step,
  unit,
  describe,
  onChange,
  onSettled,
}: SliderProps): VNode {
  const id = useId();
  const take = ({ valueAsNumber }: HTMLInputElement): void => {
    if (Number.isFinite(valueAsNumber)) onChange(Math.max(min, Math.min(max, Math.round(valueAsNumber))));
  };
  const range = { min, max, step, value };
  return (
    <Field label={label} note={note} id={id}>
      <div class="slider">
        <input
          id={id}
          type="range"
          {...range}
          style={{ '--share': (value - min) / (max - min) }}
          aria-valuetext={describe?.(value)}
          onInput={(event) => take(event.currentTarget)}
          onChange={onSettled}
        />
        {describe ? (
          // The slider says its own value. An `output` would be read out unasked.
          <span class="value" aria-hidden>
            {describe(value)}
          </span>
        ) : (
          <input
            type="number"
            aria-labelledby={`${id}-label`}
            {...range}
            onChange={(event) => take(event.currentTarget)}
          />
        )}
        {unit && <span class="note">{unit}</span>}
      </div>
    </Field>
  );
}
