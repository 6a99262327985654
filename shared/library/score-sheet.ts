// The score tables as CSV, for a spreadsheet.
import { stringify } from 'csv-stringify/browser/esm/sync';
import type { GameId } from '../core/game';
import type { ScoreTable } from '../core/scores';
import { GAME_IDS, GAMES } from '../games';
import { ENGLISH } from '../text/catalogues/en';
import type { MessageKey, Phrase } from '../text/phrase';
import type { Translate } from '../text/translator';

const COLUMNS = ['game', 'table', 'rank', 'name', 'result', 'unit', 'date'];
/** The library's own guard misses cells that begin in mid-text, when a spreadsheet splits on another separator. */
const FORMULA_START = /(?<=^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;
const cast = { string: (text: string) => text.replace(FORMULA_START, "'") };

/** A spreadsheet may pick its rows by a table's name, so a message that was reworded keeps its first words as `KEY.inSheet`. */
function inReleasedWords({ key, values }: Phrase): Phrase {
  const released = `${key}.inSheet`;
  const inner = Object.entries(values ?? {}).map(([name, value]) => [
    name,
    typeof value === 'object' ? inReleasedWords(value) : value,
  ]);
  return {
    key: released in ENGLISH ? (released as MessageKey) : key,
    values: Object.fromEntries(inner) as NonNullable<Phrase['values']>,
  };
}

/** A tally's rows have no rank, and the outcome for a name. The BOM makes Excel read it as UTF-8. */
export function writeScoreSheet(tables: Record<GameId, ScoreTable[]>, t: Translate): string {
  const rows = GAME_IDS.flatMap((game) =>
    tables[game].flatMap(({ subject, entries, tally }) => {
      const table = GAMES[game]
        .describeLeaderboard(subject)
        .map((part) => t(inReleasedWords(part)))
        .join(' · ');
      return [
        ...entries.map(({ name, value, unit, date }, index) => [
          game,
          table,
          index + 1,
          name,
          value,
          unit,
          date,
        ]),
        ...Object.entries(tally).map(([outcome, count]) => [
          game,
          table,
          '',
          t('scores.outcome', { outcome }),
          count,
          'games',
          '',
        ]),
      ];
    }),
  );
  return stringify([COLUMNS, ...rows], { bom: true, quoted_string: true, record_delimiter: 'windows', cast });
}
