/** A notch of a mouse wheel scrolls at least this far, in pixels. A touchpad sends many smaller amounts. */
const STEP = 40;

/** Turns scrolling into steps: one for each notch of a wheel, however far the system scrolls for it. */
export class WheelSteps {
  private scrolled = 0;

  take(delta: number): -1 | 0 | 1 {
    this.scrolled = delta * this.scrolled < 0 ? delta : this.scrolled + delta;
    if (Math.abs(this.scrolled) < STEP) return 0;
    this.scrolled = 0;
    return delta < 0 ? -1 : 1;
  }
}
