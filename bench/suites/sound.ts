// Renders every effect and every piece offline, through the app's own mixer.
import { withApp } from '../../scripts/driven-app';
import { percentile, report } from '../figures';
import type { Figures } from '../sound/measure';
import { measureSounds } from '../sound/probe';

const VARIATIONS = 10;
const BARS = 4;

function describe(takes: Figures[]): string {
  const at = (field: keyof Figures, percent: number): number =>
    percentile(
      takes.map((take) => take[field]),
      percent,
    );
  const peaks = takes.map(({ peak }) => peak);
  const range = new Set([Math.min(...peaks), Math.max(...peaks)].map((peak) => peak.toFixed(1)));
  return [
    `peak ${[...range].join(' to ')} dBFS`,
    `energy ${at('energy', 50).toFixed(1)} dB`,
    `centroid ${at('centroid', 50).toFixed(0)} Hz`,
  ].join(', ');
}

export async function run(): Promise<void> {
  await withApp(async (app) => {
    const { effects, music, pileUp } = await measureSounds(await app.start(), VARIATIONS, BARS);
    for (const [name, takes] of Object.entries(effects)) report(name, describe(takes));
    for (const [name, figures] of Object.entries(music)) report(`music: ${name}`, describe([figures]));
    report('everything at once, at volume 100', describe([pileUp]));
  });
}
