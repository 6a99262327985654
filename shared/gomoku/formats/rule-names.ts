// The names that files give to rule sets.
import type { RuleName } from '../rules/rules';

/** Opening rules that only renju has. */
export const RENJU_OPENINGS =
  /soos[yõo]rv|taraguchi|yamaguchi|tarannikov|sakata|jonsson|соосырв|тарагу[чт]и|ямагу[чт]и|таранников|索索夫|塔拉|山口/i;

/** A name that denies the forbidden points holds the word for them, so those names come first. */
const RULE_WORDS: readonly (readonly [RegExp, RuleName])[] = [
  [/[无無]禁|禁手?(?:なし|無し)|без фолов|free[-_ ]?style|фристайл/i, 'freestyle'],
  [/renju|rendzu|\brif\b|[连連]珠|有禁|禁手|р[эе]ндзю|렌주/i, 'renju'],
  [RENJU_OPENINGS, 'renju'],
  [/\bcaro\b|^каро$/i, 'caro'],
  [/standard|exact|стандарт|标准|標準/i, 'standard'],
];
/** Yixin-Board's number for renju is 2. */
const GOMOCUP_NUMBERS = new Map<string, RuleName>([
  ['0', 'freestyle'],
  ['1', 'standard'],
  ['2', 'renju'],
  ['4', 'renju'],
  ['8', 'caro'],
  ['9', 'caro'],
]);

/** Recognises a rule set by its name, by an opening rule that implies it, or by its number in the Gomocup protocol. */
export function namedRule(text: string): RuleName | undefined {
  const name = text.trim().normalize('NFKC');
  return GOMOCUP_NUMBERS.get(name) ?? RULE_WORDS.find(([words]) => words.test(name))?.[1];
}
