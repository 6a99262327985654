/** A control whose clock gains a millisecond at each look, so that a test's engine stops at the same node on any machine. */
export function steppingControl(overrides = {}) {
  let ms = 0;
  return { now: () => ms++, isStopped: () => false, report: () => undefined, ...overrides };
}
