// The inner loop of `network.ts`, with SIMD. It sums 64 units at a time, in eight registers.
@inline function weighted(sums: v128, weights: v128): v128 { return i32x4.dot_i16x8_s(i16x8.max_s(sums, i16x8.splat(0)), weights); }

/** The features are at address 0. `output` and each row of `hidden` take `rowBytes`. */
export function evaluate(count: i32, output: i32, hidden: i32, rowBytes: i32): i32 {
  let total = i32x4.splat(0);
  for (const end = output + rowBytes; output < end; output += 128, hidden += 128) {
    let a = i16x8.splat(0), b = a, c = a, d = a, e = a, f = a, g = a, h = a;
    for (let at = 0; at < 2 * count; at += 2) {
      const row = hidden + <i32>load<u16>(at) * rowBytes;
      a = i16x8.add(a, v128.load(row));
      b = i16x8.add(b, v128.load(row, 16));
      c = i16x8.add(c, v128.load(row, 32));
      d = i16x8.add(d, v128.load(row, 48));
      e = i16x8.add(e, v128.load(row, 64));
      f = i16x8.add(f, v128.load(row, 80));
      g = i16x8.add(g, v128.load(row, 96));
      h = i16x8.add(h, v128.load(row, 112));
    }
    total = i32x4.add(total, i32x4.add(weighted(a, v128.load(output)), weighted(b, v128.load(output, 16))));
    total = i32x4.add(total, i32x4.add(weighted(c, v128.load(output, 32)), weighted(d, v128.load(output, 48))));
    total = i32x4.add(total, i32x4.add(weighted(e, v128.load(output, 64)), weighted(f, v128.load(output, 80))));
    total = i32x4.add(total, i32x4.add(weighted(g, v128.load(output, 96)), weighted(h, v128.load(output, 112))));
  }
  return i32x4.extract_lane(total, 0) + i32x4.extract_lane(total, 1) + i32x4.extract_lane(total, 2) + i32x4.extract_lane(total, 3);
}
