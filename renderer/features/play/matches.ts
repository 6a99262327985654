import { signal } from '@preact/signals';
import type { GameId } from '#shared/core/game';
import { computerOf } from '#shared/core/meta';
import type { GameRecord } from '#shared/core/record';
import type { Entry } from '#shared/core/summary';
import { MODULES, titleOf } from '#shared/games';
import { Match, type Arrival } from '#shared/play/match';
import { seatName } from '#shared/play/seat-name';
import { phrase } from '#shared/text/phrase';
import type { GameOptions } from '../../games/contract';
import type { Platform } from '../../platform/platform';
import { newRecordId, newToken } from '../../platform/random';
import type { Navigation, Route } from '../navigation';
import type { Profiles } from '../profiles/profiles';
import { Autosaver } from './autosaver';
import { hasRules, type NewGames } from './new-games';

interface Dependencies extends Pick<Platform, 'main' | 'modals' | 't'> {
  navigation: Navigation;
  newGames: NewGames;
  profiles: Pick<Profiles, 'claim'>;
  /** Subscribes whatever else must follow a match that is saved. */
  onSavedMatch(match: Match): void;
}

interface OpenMatch {
  match: Match;
  autosaver: Autosaver;
  /** The stored game from which it was continued. */
  source?: Entry | undefined;
}

/** Starts, continues and restarts matches. Starting one never ends another: the store keeps every unfinished game. */
export class Matches {
  /** The active profile's, the last played first. */
  readonly unfinished = signal<readonly Entry[]>([]);
  /** The last match of each game stays in memory, so that its redo outlasts a visit to Home. */
  private readonly latest = new Map<GameId, OpenMatch>();
  private readonly autosavers = new WeakMap<Match, Autosaver>();
  private readonly nextRounds = new WeakMap<Match, Match>();

  constructor(private readonly deps: Dependencies) {}

  latestOf(game: GameId): Match | undefined {
    return this.latest.get(game)?.match;
  }

  /** For a change of profile. */
  forget(): void {
    for (const { autosaver } of this.latest.values()) autosaver.flush();
    this.latest.clear();
  }

  /** Unlike `unfinished`, it includes the very last moves. */
  async listUnfinished(game: GameId): Promise<Entry[]> {
    this.latest.get(game)?.autosaver.flush();
    return (await this.deps.main.ask('listUnfinished', undefined)).filter((entry) => entry.game === game);
  }

  async playOrContinue(game: GameId): Promise<void> {
    await this.launch(game, {}, undefined);
  }

  /** Continues the last unfinished game that has these rules and this seed, and else starts one. */
  async launch(game: GameId, rules: GameOptions, seed: number | undefined): Promise<void> {
    const fits = (entry: Entry): boolean =>
      hasRules(entry.subject, rules) && (seed ?? entry.seed) === entry.seed;
    const entry = (await this.listUnfinished(game)).find(fits);
    if (entry) await this.continue(entry);
    else this.start(this.deps.newGames.asked(game, rules, seed), 'new');
  }

  async continue(entry: Entry): Promise<void> {
    const open = await this.open(entry);
    this.latest.set(entry.game, open);
    this.show(open.match);
  }

  /** The match of an unfinished game, which need not be shown. */
  async matchOf(entry: Entry): Promise<Match> {
    return (await this.open(entry)).match;
  }

  start(record: GameRecord, arrival: Arrival, back?: Route): void {
    const last = this.latest.get(record.game);
    if (last && !last.match.isUnderWay && !last.match.session.isOver) last.autosaver.discard();
    this.show(this.create(record, arrival), back);
  }

  playFromHere(record: GameRecord, seat: number, back?: Route): void {
    this.start(this.deps.newGames.branch(record, seat), 'continued', back);
  }

  /** Goes on to the next round of a match, or else to a new game. It asks only where that would count as a loss, or spend a day's try. */
  async playAgain(match: Match): Promise<void> {
    const nextRound = this.nextRounds.get(match);
    const asks = isContest(match) || match.session.meta.daily !== undefined;
    if (nextRound) this.show(nextRound);
    else await this.restart(match, asks, this.deps.newGames.again(match));
  }

  /** Starts a game like this one, which is given up if it is under way, unless the player keeps it for later. */
  async restart(shown: Match, asks = true, next?: GameRecord): Promise<void> {
    const match = this.nextRounds.get(shown) ?? shown;
    if (match.isUnderWay && match.canResign) {
      const answer = asks ? await this.askToEnd(match) : 'agree';
      if (answer === 'refuse') return;
      if (answer === 'agree' && !match.session.isOver) match.resign();
    }
    this.start(next ?? this.deps.newGames.like(match), next?.moves.length ? 'continued' : 'again');
  }

  saveNow(match: Match | null): void {
    if (match) this.autosavers.get(match)?.flush();
  }

  private askToEnd(match: Match): ReturnType<Platform['modals']['ask']> {
    const { game, session, state } = match;
    const loser = computerOf(session.meta)
      ? ''
      : seatName(this.deps.t, session.meta.players ?? [], game.seatToAct?.(state) ?? 0);
    const text = isContest(match)
      ? phrase(loser ? 'replace.resignsOf' : 'replace.resigns', { player: loser })
      : phrase('replace.text', { game: titleOf(game.id) });
    return this.deps.modals.ask({
      title: 'replace.title',
      text: session.meta.daily ? phrase('replace.daily') : text,
      agree: 'replace.agree',
      other: 'replace.later',
      refuse: 'replace.keep',
    });
  }

  /** A restart keeps the way back to the replay from which a game was begun. */
  private show(match: Match, back?: Route): void {
    const { here } = this.deps.navigation;
    const kept = here.screen === 'play' && here.match.game === match.game ? here.back : undefined;
    this.deps.navigation.go({ screen: 'play', match, back: back ?? kept });
  }

  private async open(entry: Entry): Promise<OpenMatch> {
    const { game, key, date } = entry;
    const last = this.latest.get(game);
    if (last && (last.autosaver.key === key || (last.source?.key === key && last.source.date === date)))
      return last;
    const newKey = `${game}-${newToken()}`;
    const record = await this.deps.main.ask('continueGame', { game, key, newKey });
    return { ...this.add(record, 'continued', newKey), source: entry };
  }

  /** A daily challenge or a later round is saved at once, since leaving it must not make it go away. */
  private create(record: GameRecord, arrival: Arrival): Match {
    const meta = { ...record.meta, id: newRecordId(), date: new Date().toISOString() };
    const open = this.add(
      this.deps.profiles.claim({ ...record, meta }),
      arrival,
      `${record.game}-${newToken()}`,
    );
    this.latest.get(record.game)?.autosaver.flush();
    this.latest.set(record.game, open);
    if (meta.daily ?? meta.wins) open.autosaver.save();
    return open.match;
  }

  private add(record: GameRecord, arrival: Arrival, key: string): OpenMatch {
    const match = new Match(MODULES[record.game], record, {
      arrival,
      now: () => performance.now(),
      newId: newRecordId,
    });
    // The autosaver subscribes first, so that the last move is saved before the game is stored.
    const autosaver = new Autosaver(match, this.deps.main, key);
    this.autosavers.set(match, autosaver);
    this.deps.onSavedMatch(match);
    match.subscribe(({ type }) => {
      if (type === 'end' && match.winsToCarry)
        this.nextRounds.set(match, this.create(this.deps.newGames.nextRound(match), 'again'));
    });
    return { match, autosaver };
  }
}

/** Whether giving the game up counts as a loss. */
function isContest({ game, leaderboardKey }: Match): boolean {
  return game.outcomes(leaderboardKey).length > 0;
}
