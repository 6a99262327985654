import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { occasionOf } from '#shared/core/meta';
import type { GameRecord } from '#shared/core/record';
import type { GameFile } from '#shared/ipc';
import { phrase, type Phrase } from '#shared/text/phrase';
import { Select } from '../../ui/fields';
import type { OpenedFile, ReplayView } from '../navigation';
import { useServices } from '../services';
import { EncodingChoice } from './encoding-choice';

/** A collection may have thousands of games, so the list reaches only this far from the one on screen. */
const REACH = 200;

type Choice = Pick<OpenedFile, 'encoding' | 'number'>;

interface Props {
  source: OpenedFile;
  record: GameRecord;
  view?: ReplayView;
}

/** Plain ASCII reads the same in every encoding. */
export function hasEncoding(file: GameFile): boolean {
  return file.bytes.some((byte) => byte >= 0x80);
}

/** What is chosen, which stays as it was if the file cannot be read that way. */
function useReopening({ source, view }: Props): [Choice, (change: Partial<Choice>) => void] {
  const { opener } = useServices();
  const [wanted, setWanted] = useState<Choice | null>(null);
  const { encoding, number } = wanted ?? source;
  const reopen = async (choice: Choice): Promise<void> => {
    setWanted(choice);
    await opener.openFile(source.file, choice.encoding, choice.number, view);
    setWanted(null);
  };
  return [{ encoding, number }, (change) => void reopen({ encoding, number, ...change })];
}

/** Shows another game of the file on screen. The rounds of a match are listed with their winners. */
export function GameChoice(props: Props): VNode | null {
  const { opener, t } = useServices();
  const { file, count } = props.source;
  const [{ number }, reopen] = useReopening(props);
  const isRound = occasionOf(props.record.meta).round !== null;
  const [results, setResults] = useState<readonly (Phrase | null)[]>([]);
  useEffect(() => {
    if (isRound && count > 1) void opener.roundsOf(file).then(setResults);
  }, [file]);
  if (count < 2) return null;
  const [first, last] = [Math.max(1, number - REACH), Math.min(count, number + REACH)];
  return (
    <Select
      label={t('library.chooseGameOfFile')}
      value={number}
      choices={Array.from({ length: last - first + 1 }, (_, index) => first + index)}
      describe={(other) =>
        t(results.at(other - 1) ?? phrase('library.gameOfFile', { isRound, number: other, count }))
      }
      onChange={(other) => reopen({ number: other })}
    />
  );
}

/** The choice of a game, and that of the encoding in which the file is read. */
export function FileChoices(props: Props): VNode {
  const { file } = props.source;
  const [{ encoding }, reopen] = useReopening(props);
  const showsEncoding = useMemo(() => hasEncoding(file), [file]);
  return (
    <>
      <GameChoice {...props} />
      {showsEncoding && <EncodingChoice value={encoding} onChange={(other) => reopen({ encoding: other })} />}
    </>
  );
}
