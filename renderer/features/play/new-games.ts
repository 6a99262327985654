import type { GameId } from '#shared/core/game';
import { computerOf, type Player } from '#shared/core/meta';
import { outsideNameIn, outsideNameOf, outsidePlayer } from '#shared/core/outside-engine';
import { newRecord, type GameRecord } from '#shared/core/record';
import { GAMES, MODULES } from '#shared/games';
import type { Match } from '#shared/play/match';
import { challengeOf } from '#shared/training/daily';
import type { GameOptions, GameUi } from '../../games/contract';
import { newSeed } from '../../platform/random';
import type { SettingsStore } from '../../platform/settings';
import type { Profiles } from '../profiles/profiles';
import { roundsOf } from './rounds';

/** The options that would start another game like this one. */
export function optionsOf({ session }: Match): GameOptions {
  const players = session.meta.players?.map((player) =>
    outsideNameOf(player) ? player : { level: player.level },
  );
  return { ...session.origin.rules, players };
}

export function areTwoPeople(players: Player[]): boolean {
  return players.length === 2 && !computerOf({ players });
}

/** Makes the records with which games begin. */
export class NewGames {
  constructor(
    private readonly games: Record<GameId, Pick<GameUi, 'setUp' | 'withLevel'>>,
    private readonly settings: SettingsStore,
    private readonly profiles: Pick<Profiles, 'seatNames'>,
  ) {}

  /** The options that the player chose last, or none if those are no longer valid. */
  lastOptions(game: GameId): GameOptions {
    const options = this.settings.value.rules[game] ?? {};
    try {
      this.games[game].setUp(options);
      return options;
    } catch {
      return {};
    }
  }

  rememberOptions(game: GameId, options: GameOptions): void {
    this.settings.change({ rules: { ...this.settings.value.rules, [game]: options } });
  }

  create(game: GameId, options: GameOptions = this.lastOptions(game), seed: number = newSeed()): GameRecord {
    const { rules, players } = this.games[game].setUp(options);
    const names = areTwoPeople(players) ? this.profiles.seatNames : [];
    const named = players.map((player, seat) => (names[seat] ? { ...player, name: names[seat] } : player));
    return newRecord(GAMES[game], { rules, seed }, { players: named });
  }

  /** A new game with the same options as this one. */
  like(match: Match): GameRecord {
    return this.create(match.game.id, optionsOf(match));
  }

  /** Help in any round leaves the whole match unranked. */
  nextRound(match: Match): GameRecord {
    const { assisted, seeded } = match.session.meta;
    // Storing the round has signed it with a name, which the next one does not begin with.
    const { players } = match.session.origin.meta;
    const { wins, winners: roundWinners } = roundsOf(match) ?? {};
    return { ...this.like(match), meta: { players, wins, roundWinners, assisted, seeded } };
  }

  /** A game like this one against the computer at another level, which becomes the player's usual choice. */
  atLevel(match: Match, level: number): GameRecord {
    const { id } = match.game;
    const players = match.session.meta.players?.map((player) => (player.level ? { level } : {}));
    const seated = { ...optionsOf(match), players };
    const options = this.games[id].withLevel?.(seated, level) ?? seated;
    this.rememberOptions(id, options);
    return this.create(id, options);
  }

  /**
   * A game that goes on from a record's end, with the player in the given seat. The computer takes the other if it
   * played there. In a game from a file or a study, it does so if it is the player's usual opponent.
   */
  branch(shown: GameRecord, seat: number): GameRecord {
    const record = this.playable(shown, seat);
    const { game, rules, meta } = record;
    const usual = this.games[game].setUp({ ...this.lastOptions(game), ...rules }).players;
    const wasPlayedHere = meta.id && !meta.study;
    const level = (computerOf(meta) ?? (wasPlayedHere ? null : computerOf({ players: usual })))?.level;
    const outside = outsideNameIn(computerOf(meta) ? meta.players : usual);
    const computer = outside === undefined ? { level } : outsidePlayer(outside);
    // Where both play at once, the player's keys are always the first seat's.
    const own = GAMES[game].seatToAct ? seat : 0;
    const players = usual.map((_, index) => (index === own || !level ? {} : computer));
    const { realTime } = GAMES[game];
    const last = record.moves.at(-1);
    // The moment's tick will be replaced by the first key, so its time is noted apart.
    const given =
      last !== undefined && realTime?.isTick(last)
        ? { given: record.moves.length - 1, givenMs: realTime.timeOf(last) }
        : { given: record.moves.length };
    return { ...record, meta: { assisted: true, players, ...given } };
  }

  /** A record that starts afresh has no keys to replay, and so takes the player's own handling. */
  private playable(shown: GameRecord, seat: number): GameRecord {
    const record = MODULES[shown.game].continuationOf?.(shown, seat) ?? shown;
    return record === shown ? shown : { ...record, rules: this.games[record.game].setUp(record.rules).rules };
  }

  /** The same again. A real-time game that went on from a moment of another begins at that moment. */
  again(match: Match): GameRecord {
    const { game, session } = match;
    const { given, givenMs, players } = session.meta;
    if (!game.realTime || givenMs === undefined) return this.like(match);
    const moves = [...session.moves.slice(0, given), game.realTime.tick(givenMs)];
    return { ...session.origin, moves, meta: { assisted: true, players, given, givenMs } };
  }

  /** A later try at a day's challenge knows what is coming, and so is not ranked. */
  daily(game: GameId, day: string, isFirstTry: boolean): GameRecord {
    const { choice, seed, moves } = challengeOf(game, day);
    const record = this.create(game, choice, seed);
    return {
      ...record,
      moves,
      meta: { ...record.meta, given: moves.length, ...(isFirstTry ? { daily: day } : { assisted: true }) },
    };
  }

  /** A game with the rules that the command line asks for. The last options are used where they agree with them. */
  asked(game: GameId, rules: GameOptions, seed: number | undefined): GameRecord {
    const last = this.lastOptions(game);
    const record = this.create(
      game,
      hasRules(this.games[game].setUp(last).rules, rules) ? last : rules,
      seed,
    );
    return seed === undefined ? record : { ...record, meta: { ...record.meta, seeded: true } };
  }
}

export function hasRules(rules: object, wanted: GameOptions): boolean {
  return Object.entries(wanted).every(([option, value]) => Reflect.get(rules, option) === value);
}
