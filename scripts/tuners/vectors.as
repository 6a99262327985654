// The learner's inner loops, with SIMD. `vectors.ts` says what each function does.
@inline function addTo(at: i32, values: v128): void { v128.store(at, f32x4.add(v128.load(at), values)); }
@inline function positive(values: v128): v128 { return f32x4.pmax(values, f32x4.splat(0)); }
@inline function wherePositive(values: v128, gate: v128): v128 { return v128.and(values, f32x4.gt(gate, f32x4.splat(0))); }
@inline function total(sums: v128): f32 {
  return f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1) + f32x4.extract_lane(sums, 2) + f32x4.extract_lane(sums, 3);
}
@inline function addHalf(to: i32, a: v128, b: v128, c: v128, d: v128): void { addTo(to, a); addTo(to + 16, b); addTo(to + 32, c); addTo(to + 48, d); }

export function dot(first: i32, second: i32): f32 {
  let sums = f32x4.splat(0);
  for (let at = 0; at < 128; at += 16) sums = f32x4.add(sums, f32x4.mul(v128.load(first + at), v128.load(second + at)));
  return total(sums);
}

export function addScaled(to: i32, from: i32, factor: f32): void {
  const factors = f32x4.splat(factor);
  for (let at = 0; at < 128; at += 16) addTo(to + at, f32x4.mul(v128.load(from + at), factors));
}

export function addLinked(links: i32, count: i32, toOffset: i32, shift: i32): void {
  for (const end = links + 8 * count; links < end; links += 8) {
    const from = load<i32>(links + (4 - toOffset)) + shift;
    addHalf(load<i32>(links + toOffset) + shift, v128.load(from), v128.load(from, 16), v128.load(from, 32), v128.load(from, 48));
  }
}

export function embed(cells: i32, sums: i32, inputs: i32, count: i32, weight: f32): void {
  const weights = f32x4.splat(weight);
  for (let half = 0; half < 2 * count; half++, cells += 64) {
    let a = f32x4.splat(0), b = a, c = a, d = a;
    for (const end = inputs + 20; inputs < end; inputs += 4) {
      const row = load<i32>(inputs);
      a = f32x4.add(a, v128.load(row));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
    }
    v128.store(cells, a = positive(a));
    v128.store(cells, b = positive(b), 16);
    v128.store(cells, c = positive(c), 32);
    v128.store(cells, d = positive(d), 48);
    addHalf(sums + ((half & 1) << 6), f32x4.mul(f32x4.mul(a, a), weights), f32x4.mul(f32x4.mul(b, b), weights), f32x4.mul(f32x4.mul(c, c), weights), f32x4.mul(f32x4.mul(d, d), weights));
  }
}

@inline function cellError(cell: i32, sum: i32, weights: v128, shift: i32): v128 {
  const values = v128.load(cell);
  const error = f32x4.add(v128.load(cell + shift), f32x4.mul(f32x4.mul(values, weights), v128.load(sum + shift)));
  v128.store(cell + shift, f32x4.splat(0));
  return wherePositive(error, values);
}

export function embedBack(cells: i32, sums: i32, inputs: i32, count: i32, weight: f32, shift: i32): void {
  const weights = f32x4.splat(2 * weight);
  for (let half = 0; half < 2 * count; half++, cells += 64) {
    const sum = sums + ((half & 1) << 6);
    const a = cellError(cells, sum, weights, shift), b = cellError(cells + 16, sum + 16, weights, shift);
    const c = cellError(cells + 32, sum + 32, weights, shift), d = cellError(cells + 48, sum + 48, weights, shift);
    for (const end = inputs + 20; inputs < end; inputs += 4) addHalf(load<i32>(inputs) + shift, a, b, c, d);
  }
}

export function multiply(to: i32, inputs: i32, layer: i32, isRectified: bool): void {
  memory.copy(to, layer + 4096, 128);
  for (let input = 0; input < 32; input++) {
    const value = load<f32>(inputs + 4 * input);
    if (value > 0) addScaled(to, layer + 128 * input, value);
  }
  for (let at = 0; at < 128 && isRectified; at += 16) v128.store(to + at, positive(v128.load(to + at)));
}

export function multiplyBack(to: i32, inputs: i32, layer: i32, isRectified: bool, shift: i32): void {
  const errors = to + shift;
  for (let at = 0; at < 128 && isRectified; at += 16) v128.store(errors + at, wherePositive(v128.load(errors + at), v128.load(to + at)));
  addScaled(layer + 4096 + shift, errors, 1);
  for (let input = 0; input < 32; input++) {
    const at = inputs + 4 * input;
    if (load<f32>(at) <= 0) continue;
    addScaled(layer + 128 * input + shift, errors, load<f32>(at));
    store<f32>(at + shift, load<f32>(at + shift) + dot(layer + 128 * input, errors));
  }
}

export function adam(from: i32, to: i32, shift: i32, rate: f32, shrink: f32): void {
  for (let at = from; at < to; at += 16) {
    const gradient = v128.load(at + shift);
    const mean = f32x4.add(f32x4.mul(v128.load(at + 2 * shift), f32x4.splat(0.9)), f32x4.mul(gradient, f32x4.splat(0.1)));
    const square = f32x4.add(f32x4.mul(v128.load(at + 3 * shift), f32x4.splat(0.998)), f32x4.mul(f32x4.mul(gradient, gradient), f32x4.splat(0.002)));
    const step = f32x4.div(f32x4.mul(mean, f32x4.splat(rate)), f32x4.add(f32x4.sqrt(square), f32x4.splat(0.01)));
    v128.store(at, f32x4.sub(f32x4.mul(v128.load(at), f32x4.splat(shrink)), step));
    v128.store(at + shift, f32x4.splat(0));
    // Tiny numbers are dropped, because arithmetic on denormals is very slow.
    v128.store(at + 2 * shift, v128.and(mean, f32x4.gt(f32x4.abs(mean), f32x4.splat(1e-12))));
    v128.store(at + 3 * shift, f32x4.pmax(square, f32x4.splat(1e-12)));
  }
}

export function forward(sums: i32, table: i32, list: i32, count: i32, rowBytes: i32, output: i32): f32 {
  let result = f32x4.splat(0);
  for (let part = 0; part < rowBytes; part += 64) {
    let a = f32x4.splat(0), b = a, c = a, d = a;
    for (let at = list; at < list + 2 * count; at += 2) {
      const row = table + part + <i32>load<u16>(at) * rowBytes;
      a = f32x4.add(a, v128.load(row));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
    }
    v128.store(sums + part, positive(a));
    v128.store(sums + part, positive(b), 16);
    v128.store(sums + part, positive(c), 32);
    v128.store(sums + part, positive(d), 48);
  }
  for (let at = 0; at < rowBytes; at += 16) result = f32x4.add(result, f32x4.mul(v128.load(sums + at), v128.load(output + at)));
  return total(result) + load<f32>(output + rowBytes);
}

@inline function unitError(sum: i32, output: i32, errors: v128, shift: i32): v128 {
  addTo(output + shift, f32x4.mul(v128.load(sum), errors));
  return wherePositive(f32x4.mul(v128.load(output), errors), v128.load(sum));
}

export function backward(sums: i32, table: i32, list: i32, count: i32, rowBytes: i32, output: i32, error: f32, shift: i32): void {
  const errors = f32x4.splat(error);
  store<f32>(output + rowBytes + shift, load<f32>(output + rowBytes + shift) + error);
  for (let part = 0; part < rowBytes; part += 64) {
    const a = unitError(sums + part, output + part, errors, shift), b = unitError(sums + part + 16, output + part + 16, errors, shift);
    const c = unitError(sums + part + 32, output + part + 32, errors, shift), d = unitError(sums + part + 48, output + part + 48, errors, shift);
    for (let at = list; at < list + 2 * count; at += 2) addHalf(table + shift + part + <i32>load<u16>(at) * rowBytes, a, b, c, d);
  }
}
