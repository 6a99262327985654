// The figures of a player's game. One that was not measured is left out.
import type { BlocksPreferences } from '#shared/blocks/preferences';
import { ratesOf, type StatsTracker, type Tally } from '#shared/blocks/review/statistics';
import { MODES } from '#shared/blocks/rules/modes';
import { PRESETS } from '#shared/blocks/rules/presets';
import type { BlocksRules } from '#shared/blocks/rules/rules';
import type { BlocksState, Well } from '#shared/blocks/rules/well';
import type { MessageKey } from '#shared/text/phrase';
import type { Translate } from '#shared/text/translator';
import type { Readout } from './readouts';

type Format = 'hud.number' | 'hud.tenths' | 'hud.hundredths' | 'unit.percent';
type Figure = readonly [label: MessageKey, value: number | null, format?: Format];

/** A plain rule set has no figures until the player asks for them. */
export function isKeptPlain({ showsPlainRates }: BlocksPreferences, { name }: BlocksRules): boolean {
  return PRESETS[name].figures === 'plain' && !showsPlainRates;
}

/** A game that is not played for speed or technique, by someone who has not asked for the experts' figures. It uses everyday words. */
export function isCasual(
  { showsRates, showsPlainRates }: BlocksPreferences,
  { name, mode }: BlocksRules,
): boolean {
  const { ranking } = MODES[mode];
  const hasAsked = showsRates ?? showsPlainRates;
  return !hasAsked && PRESETS[name].figures !== 'quads' && (ranking === 'points' || ranking === 'survival');
}

/** Whether figures stand beside the well, in play and in a replay. */
export function showsFigures(preferences: BlocksPreferences, rules: BlocksRules): boolean {
  return (
    preferences.showsRates !== false && !isCasual(preferences, rules) && !isKeptPlain(preferences, rules)
  );
}

function speed(state: BlocksState, well: Well, { judged, faults }: Tally): Figure[] {
  const { piecesPerSecond, keysPerPiece, attackPerMinute } = ratesOf(state, well);
  return [
    ['blocks.rate.pieces', piecesPerSecond, 'hud.hundredths'],
    ['blocks.rate.keys', keysPerPiece, 'hud.hundredths'],
    ['blocks.rate.attack', attackPerMinute, 'hud.tenths'],
    ['blocks.rate.faults', judged > 0 && keysPerPiece !== null ? faults : null],
  ];
}

/** They come first, since each appears only in the course of a game and the column grows upwards. */
function quadFigures({ lines }: Well, { quads, transitionScore }: Tally): Figure[] {
  return [
    ['blocks.figure.transition', transitionScore],
    ['blocks.figure.quadRate', lines > 0 ? (4 * quads) / lines : null, 'unit.percent'],
  ];
}

function toReadouts(t: Translate, figures: readonly Figure[]): Readout[] {
  return figures.flatMap(([label, value, format = 'hud.number']) =>
    value === null ? [] : [{ label, value: t(format, { value }) }],
  );
}

const countsQuads = ({ rules }: BlocksState): boolean => PRESETS[rules.name].figures === 'quads';

export function liveFigures(t: Translate, tracker: StatsTracker, state: BlocksState, well: Well): Readout[] {
  const tally = tracker.tallyOf(well);
  const quads: Figure[] = [
    ...quadFigures(well, tally),
    ['blocks.figure.burn', tally.burn],
    ['blocks.figure.drought', tally.drought],
  ];
  return toReadouts(t, [...(countsQuads(state) ? quads : []), ...speed(state, well, tally)]);
}

/** Each figure of the results, with a value for each player. */
export function resultFigures(
  t: Translate,
  tracker: StatsTracker,
  state: BlocksState,
): { label: string; values: string[] }[] {
  const { spins, scoring } = state.spec;
  const byPlayer = state.wells.map((well): Figure[] => {
    const tally = tracker.tallyOf(well);
    const quads: Figure[] = [
      ...quadFigures(well, tally),
      ['blocks.figure.burned', well.lines - 4 * tally.quads],
      ['blocks.figure.longestDrought', tally.longestDrought],
    ];
    return [
      ...speed(state, well, tally),
      ['blocks.figure.quads', tally.quads],
      ['blocks.figure.spins', spins === 'none' ? null : tally.spins],
      ['blocks.figure.combo', scoring.bonuses && tally.bestCombo],
      ['blocks.figure.backToBack', scoring.bonuses && tally.bestBackToBack],
      ...(countsQuads(state) ? quads : []),
    ];
  });
  return byPlayer[0].flatMap(([label], index) => {
    const values = byPlayer.map((own) => toReadouts(t, [own[index]]).at(0)?.value);
    return values.some(Boolean)
      ? [{ label: t(label, { form: 'long' }), values: values.map((value) => value ?? '–') }]
      : [];
  });
}

/** The results of a casual game. */
export function casualFigures(
  t: Translate,
  tracker: StatsTracker,
  { wells: [well], mode }: BlocksState,
): { label: string; values: string[] }[] {
  const { quads, bestCombo } = tracker.tallyOf(well);
  return toReadouts(t, [
    ['blocks.hud.level', mode.readouts.includes('level') ? well.level : null],
    ['blocks.hud.pieces', well.pieces],
    ['blocks.figure.fours', quads],
    ['blocks.figure.combo', bestCombo],
  ]).map(({ label, value }) => ({ label: t(label), values: [value] }));
}
