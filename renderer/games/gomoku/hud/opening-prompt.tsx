import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readWord } from '#shared/gomoku/rules/openings/steps';
import { legalActions, stepProgress, type GomokuState } from '#shared/gomoku/rules/position';
import type { Phrase } from '#shared/text/phrase';
import type { Translate } from '#shared/text/translator';
import { Button, onFirstClick } from '../../../ui/buttons';
import { Select } from '../../../ui/fields';
import { useHost } from '../../common/host';
import type { OpeningInput } from '../input/opening-input';
import { moveName } from './move-names';

/** Further words, which are the high numbers of Yamaguchi, go into a list. */
const MOST_BUTTONS = 8;

/** A number to declare stands alone, so that eight fit in a row. */
function shortName(t: Translate, move: string): string {
  const parts = readWord(move);
  return parts?.word === 'declare' ? parts.value : moveName(t, move);
}

interface WordsProps {
  words: readonly string[];
  onMove: (move: string) => void;
}

/** The arrow keys step through a list, so choosing in it is confirmed by a button. */
function MoreWords({ words, onMove }: WordsProps): VNode {
  const { t } = useHost();
  const [chosen, setChosen] = useState<string | null>(null);
  return (
    <>
      <Select
        label={t('gomoku.moreOffers')}
        value={chosen}
        choices={[null, ...words]}
        describe={(word) => (word ? shortName(t, word) : '…')}
        onChange={setChosen}
      />
      {chosen && <Button label={moveName(t, chosen)} onClick={() => onMove(chosen)} />}
    </>
  );
}

/** A button for each move that is a word. */
export function WordButtons({ words, onMove }: WordsProps): VNode {
  const { t } = useHost();
  return (
    <>
      {words.slice(0, MOST_BUTTONS).map((word) => (
        <button
          type="button"
          class="button"
          key={word}
          aria-label={moveName(t, word)}
          onClick={onFirstClick(() => onMove(word))}
        >
          {shortName(t, word)}
        </button>
      ))}
      {words.length > MOST_BUTTONS && <MoreWords words={words.slice(MOST_BUTTONS)} onMove={onMove} />}
    </>
  );
}

interface Props {
  state: GomokuState;
  prompt: Phrase;
  input: OpeningInput;
  isComputersTurn: boolean;
  onMove: (move: string) => void;
}

export function OpeningPrompt({ state, prompt, input, isComputersTurn, onMove }: Props): VNode {
  const { t } = useHost();
  const count = stepProgress(state)?.count ?? 0;
  return (
    <footer class="prompt opening-prompt">
      <p aria-live="polite">{input.isOffering ? t('gomoku.prompt.firstOffer', { count }) : t(prompt)}</p>
      {!isComputersTurn && <WordButtons words={legalActions(state).choices} onMove={onMove} />}
      {!isComputersTurn && input.mayOffer && (
        <Button
          label={t('gomoku.startOffers', { count })}
          aria-pressed={input.isOffering}
          onClick={() => input.toggleOffering()}
        />
      )}
    </footer>
  );
}
