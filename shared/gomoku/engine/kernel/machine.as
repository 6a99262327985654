// machine.ts in AssemblyScript, with SIMD. See that file for what each function does.
export type int = i32;

@external("host", "shouldStop")
export declare function shouldStop(): boolean;
@external("host", "fetchShared")
export declare function fetchShared(address: int, key: int, checksum: int): void;
@external("host", "publishShared")
export declare function publishShared(address: int, key: int): void;

@inline export function getByte(base: int, index: int): int { return load<u8>(base + index); }
@inline export function setByte(base: int, index: int, value: int): void { store<u8>(base + index, value); }
@inline export function getShort(base: int, index: int): int { return load<i16>(base + (index << 1)); }
@inline export function setShort(base: int, index: int, value: int): void { store<i16>(base + (index << 1), value); }
@inline export function getWord(base: int, index: int): int { return load<i32>(base + (index << 2)); }
@inline export function setWord(base: int, index: int, value: int): void { store<i32>(base + (index << 2), value); }
@inline export function fill(base: int, length: int, byte: int): void { memory.fill(base, <u8>byte, length); }
@inline export function lowestBit(bits: int): int { return ctz(bits); }

@inline export function shortsAbove(address: int, threshold: int): int {
  const thresholds = i16x8.splat(<i16>threshold);
  const low = i16x8.gt_s(v128.load(address), thresholds);
  return i8x16.bitmask(i8x16.narrow_i16x8_s(low, i16x8.gt_s(v128.load(address, 16), thresholds)));
}

@inline export function copyRow(to: int, from: int): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  v128.store(to, v128.load(from, 32), 32);
  v128.store(to, v128.load(from, 48), 48);
}

@inline function positive(values: v128): v128 { return i16x8.max_s(values, i16x8.splat(0)); }
@inline function square(values: v128): v128 { const part = positive(values); return i16x8.q15mulr_sat_s(part, part); }

@inline export function removeHalfRow(sums: int, row: int): void {
  v128.store(sums, i16x8.sub(v128.load(sums), square(v128.load(row))));
  v128.store(sums, i16x8.sub(v128.load(sums, 16), square(v128.load(row, 16))), 16);
}

@inline function changeLanes(sums: int, row: int, change: v128): void {
  const before = v128.load(row), after = i16x8.add(before, change);
  v128.store(row, after);
  v128.store(sums, i16x8.add(v128.load(sums), i16x8.sub(square(after), square(before))));
}

@inline export function changeHalfRow(sums: int, row: int, a: int, b: int, c: int, d: int): void {
  changeLanes(sums, row, i16x8.add(i16x8.sub(v128.load(a), v128.load(b)), i16x8.sub(v128.load(c), v128.load(d))));
  changeLanes(sums + 16, row + 16, i16x8.add(i16x8.sub(v128.load(a, 16), v128.load(b, 16)), i16x8.sub(v128.load(c, 16), v128.load(d, 16))));
}

@inline function narrow(low: v128, high: v128): v128 { return i16x8.narrow_i32x4_s(i32x4.shr_s(low, 12), i32x4.shr_s(high, 12)); }

export function multiplyLayer(to: int, inputs: int, layer: int): void {
  let a = v128.load(layer, 2048), b = v128.load(layer, 2064), c = v128.load(layer, 2080), d = v128.load(layer, 2096);
  let e = v128.load(layer, 2112), f = v128.load(layer, 2128), g = v128.load(layer, 2144), h = v128.load(layer, 2160);
  for (const end = inputs + 64; inputs < end; inputs += 4, layer += 128) {
    const pair = positive(v128.load32_splat(inputs));
    a = i32x4.add(a, i32x4.dot_i16x8_s(pair, v128.load(layer)));
    b = i32x4.add(b, i32x4.dot_i16x8_s(pair, v128.load(layer, 16)));
    c = i32x4.add(c, i32x4.dot_i16x8_s(pair, v128.load(layer, 32)));
    d = i32x4.add(d, i32x4.dot_i16x8_s(pair, v128.load(layer, 48)));
    e = i32x4.add(e, i32x4.dot_i16x8_s(pair, v128.load(layer, 64)));
    f = i32x4.add(f, i32x4.dot_i16x8_s(pair, v128.load(layer, 80)));
    g = i32x4.add(g, i32x4.dot_i16x8_s(pair, v128.load(layer, 96)));
    h = i32x4.add(h, i32x4.dot_i16x8_s(pair, v128.load(layer, 112)));
  }
  v128.store(to, narrow(a, b));
  v128.store(to, narrow(c, d), 16);
  v128.store(to, narrow(e, f), 32);
  v128.store(to, narrow(g, h), 48);
}

@inline export function dotPositive(row: int, weights: int): int {
  const sums = i32x4.add(
    i32x4.add(i32x4.dot_i16x8_s(positive(v128.load(row)), v128.load(weights)), i32x4.dot_i16x8_s(positive(v128.load(row, 16)), v128.load(weights, 16))),
    i32x4.add(i32x4.dot_i16x8_s(positive(v128.load(row, 32)), v128.load(weights, 32)), i32x4.dot_i16x8_s(positive(v128.load(row, 48)), v128.load(weights, 48))),
  );
  return i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1) + i32x4.extract_lane(sums, 2) + i32x4.extract_lane(sums, 3);
}
