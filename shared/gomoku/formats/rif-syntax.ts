// The XML of RenjuNet's database: tables of players, tournaments and rules, and games that refer to them by id.
import { Problem } from '../../core/problem';
import type { Codecs, XmlHandlers } from '../../game-module';
import { MAX_GAMES } from './common';

const MAX_TABLE_ROWS = 500_000;
const MAX_DEPTH = 20;
const MAX_TEXT_LENGTH = 1_000_000;

export type Attributes = Partial<Record<string, string>>;

export interface GameElement {
  attributes: Attributes;
  moves: string;
  info: string;
  /** False for the game in which a download was cut off. */
  isWhole: boolean;
}

export interface RifDatabase {
  tables: Record<'player' | 'tournament' | 'rule', Map<string | undefined, Attributes>>;
  games: GameElement[];
}

class DatabaseReader implements XmlHandlers {
  readonly database: RifDatabase = {
    tables: { player: new Map(), tournament: new Map(), rule: new Map() },
    games: [],
  };
  /** The parser closes what is still open once the text has ended. */
  hasEnded = false;
  private depth = 0;
  private game: GameElement | null = null;
  private field: 'moves' | 'info' | null = null;

  onopentag(name: string, attributes: Attributes): void {
    const { tables, games } = this.database;
    if (++this.depth > MAX_DEPTH) throw new Problem('rif.error.tooDeep', { max: MAX_DEPTH });
    if (name === 'game') {
      // The other attributes would take most of the memory of a large database.
      const { black, white, tournament, round, rule, bresult, swap, alt } = attributes;
      this.game = {
        attributes: { black, white, tournament, round, rule, bresult, swap, alt },
        moves: '',
        info: '',
        isWhole: false,
      };
      if (games.push(this.game) > MAX_GAMES) throw new Problem('sgf.error.tooManyGames', { max: MAX_GAMES });
    } else if (this.game) {
      if (name === 'move' || name === 'info') this.field = name === 'move' ? 'moves' : 'info';
    } else if ((name === 'player' || name === 'tournament' || name === 'rule') && attributes.id) {
      if (tables[name].set(attributes.id, attributes).size > MAX_TABLE_ROWS)
        throw new Problem('rif.error.tooManyRows', { max: MAX_TABLE_ROWS });
    }
  }

  ontext(text: string): void {
    if (this.game && this.field && (this.game[this.field] += text).length > MAX_TEXT_LENGTH)
      throw new Problem('sgf.error.longValue', { max: MAX_TEXT_LENGTH });
  }

  onclosetag(name: string): void {
    this.depth--;
    if (name === 'move' || name === 'info') {
      this.ontext('\n');
      this.field = null;
    } else if (name === 'game' && this.game) {
      this.game.isWhole = !this.hasEnded;
      this.game = null;
    } else if (name === 'games' && this.hasEnded && this.database.games.at(-1)?.isWhole)
      // The cut fell between two games, and so the next one stands for what is missing.
      this.database.games.push({ attributes: {}, moves: '', info: '', isWhole: false });
  }
}

function declaredEncoding(raw: string): string | undefined {
  return /<\?xml[^>]{0,100}encoding\s*=\s*["']([\w-]+)/.exec(raw.slice(0, 1000))?.[1];
}

/** Yields how much has been read, from 0 to 1. */
export function* parseRif(bytes: Uint8Array, codecs: Codecs): Generator<number, RifDatabase> {
  const reader = new DatabaseReader();
  const parser = codecs.xmlParser(reader);
  for (const { text, end } of codecs.chunksOf(bytes, declaredEncoding)) {
    parser.write(text);
    yield end / bytes.length;
  }
  reader.hasEnded = true;
  parser.end();
  if (reader.database.games.length === 0) throw new Problem('rif.error.noGame');
  return reader.database;
}
