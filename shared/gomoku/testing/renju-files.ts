// Small RenLib and RenjuNet files for tests.
import iconv from 'iconv-lite';

export const LIB_HEADER = '\xffRenLib\xff\x03\x04'.padEnd(20, '\xff');

/** `raw` has one character for each byte. */
export function bytesOf(raw: string): Uint8Array {
  return Uint8Array.from(raw, (character) => character.charCodeAt(0));
}

/** A text as a library holds it: ended by a zero, and padded to an even length. */
export function libText(text: string, encoding = 'utf-8'): string {
  const raw = iconv.encode(text, encoding).toString('latin1');
  return raw + (raw.length % 2 ? '\0' : '\0\0');
}

interface Game {
  moves: string;
  black?: number;
  white?: number;
  tournament?: number;
  rule?: number;
  bresult?: number | string;
  info?: string;
}

export function rifText(games: Game[]): string {
  const elements = games.map(
    ({ moves, black = 1, white = 2, tournament = 1, rule = 1, bresult = 1, info }, index) =>
      `<game id="${index + 1}" tournament="${tournament}" round="3" rule="${rule}" black="${black}" white="${white}" bresult="${bresult}" alt="i8" swap="R">
<move>${moves}</move>${info ? `<info>${info}</info>` : ''}
</game>`,
  );
  return `<?xml version="1.0"?>
<database>
<!-- Made up for tests. <game id="0"> -->
<rules>
<rule id="1" name="Soosyrv-8" category="1"><info>An opening rule.</info></rule>
<rule id="2" name="Gomoku - Swap 2" category="2" />
</rules>
<players>
<player id="1" name="Player" surname="Ä" />
<player id="2" name="Player" surname="B" />
<player id="3" name="Игрок" surname="Третий" />
</players>
<tournaments>
<tournament id="1" name="Spring Cup" year="2020" start="2020-04-05" />
<tournament id="2" name="Club &amp; Guests" year="2023" start="0000-00-00" />
</tournaments>
<games>
${elements.join('\n')}
</games>
</database>
`;
}
