import type { Step } from '#shared/core/judge';
import { loadEngine } from '#shared/games';
import { review } from '#shared/review/reviewer';
import { keyMoments } from '#shared/review/summary';
import { inEnglish } from '#shared/text/translator';
import type { EncodingOption } from './encoding-option';
import type { NumberOption } from './number-option';
import { readWithWarnings } from './warnings';

export interface ReviewOptions extends EncodingOption, NumberOption {
  json?: boolean;
  from?: number;
}

export async function printReview(
  file: string,
  { json, from, encoding, number }: ReviewOptions,
): Promise<void> {
  const record = await readWithWarnings(file, { encoding, number });
  const { judge } = await loadEngine(record.game);
  const control = { now: () => 0, isStopped: () => false, report: () => undefined };
  const found = review(judge, record, control, from);
  const namesOf = (steps: readonly Step[]): string[] => steps.map(({ turn }) => judge.name(turn));
  const mistakes = found.mistakes.map((mistake) => ({
    move: mistake.number,
    ...(mistake.until && { until: mistake.until }),
    severity: mistake.severity,
    played: judge.name(mistake.played),
    better: judge.name(mistake.better),
    why: inEnglish(mistake.why),
    kind: mistake.kind,
    side: mistake.side ?? mistake.seat,
    line: namesOf(mistake.line),
    refutation: namesOf(mistake.punishment.slice(1)),
  }));
  const highlights = found.goodMoves.map(({ number, kind, why }) => ({
    move: number,
    kind,
    why: inEnglish(why),
  }));
  const { accuracy } = found;
  if (json) {
    const moments = keyMoments(found.mistakes).map(({ number }) => number);
    console.log(JSON.stringify({ accuracy, mistakes, keyMoments: moments, highlights }));
    return;
  }
  console.log(`Accuracy: ${accuracy}%`);
  for (const { move, severity, played, better, why } of mistakes)
    console.log(`${move}. ${severity}: ${played}. ${why}${better === played ? '' : ` Better: ${better}.`}`);
}
