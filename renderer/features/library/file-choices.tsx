import { Languages } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { occasionOf } from '#shared/core/meta';
import type { GameRecord } from '#shared/core/record';
import { phrase, type Phrase } from '#shared/text/phrase';
import { Select } from '../../ui/fields';
import type { MenuItem } from '../../ui/menu';
import type { OpenedFile, ReplayView } from '../navigation';
import { useServices } from '../services';
import { EncodingDialog } from './encoding-choice';

/** A collection may have thousands of games, so the list reaches only this far from the one on screen. */
const REACH = 200;

interface Props {
  source: OpenedFile;
  record: GameRecord;
  view?: ReplayView;
}

/** Shows another game of the file on screen. The rounds of a match are listed with their winners. */
export function GameChoice({ source, record, view }: Props): VNode | null {
  const { opener, t } = useServices();
  const { file, count, encoding } = source;
  // The choice returns to the game on screen if the other cannot be read.
  const [wanted, setWanted] = useState<number | null>(null);
  const number = wanted ?? source.number;
  const open = async (other: number): Promise<void> => {
    setWanted(other);
    await opener.openFile(file, encoding, other, view);
    setWanted(null);
  };
  const isRound = occasionOf(record.meta).round !== null;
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
      onChange={(other) => void open(other)}
    />
  );
}

/** The menu's item that reads the file again in another encoding. Plain ASCII reads the same in all, and has none. */
export function useEncodingItems(source: OpenedFile | undefined, view?: ReplayView): MenuItem[] {
  const { modals, opener, t } = useServices();
  const hasEncoding = useMemo(() => source?.file.bytes.some((byte) => byte >= 0x80), [source?.file]);
  if (!source || !hasEncoding) return [];
  const reopen = (encoding?: string): void =>
    void opener.openFile(source.file, encoding, source.number, view);
  const render = (): VNode => (
    <EncodingDialog first={source.encoding} action={t('encoding.reread')} onChosen={reopen} />
  );
  return [
    { icon: Languages, label: t('encoding.change'), onClick: () => modals.open({ kind: 'own', render }) },
  ];
}
