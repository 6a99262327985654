// Builds every service once, and connects them.
import { effect, signal } from '@preact/signals';
import { PUZZLE_GAMES } from '#shared/training/puzzle-sets';
import { DailyMedals } from '../features/daily/medals';
import { Covers } from '../features/home/covers';
import { Sources } from '../features/explorer/sources';
import { Library } from '../features/library/library';
import { Opener } from '../features/library/opener';
import { Navigation } from '../features/navigation';
import { Assistance } from '../features/play/assistance';
import { GameOverFlow } from '../features/play/game-over';
import { Matches } from '../features/play/matches';
import { NewGames } from '../features/play/new-games';
import { reportMoveLimit, storeWhenEnded } from '../features/play/subscribers';
import { Profiles } from '../features/profiles/profiles';
import { awardsOf } from '../features/progress/awards';
import { ScoreTables } from '../features/progress/score-tables';
import { BackgroundReviews } from '../features/review/background-reviews';
import type { Services } from '../features/services';
import { canBeCoached, coach } from '../features/training/coach';
import { PuzzleShelf } from '../features/training/puzzle-shelf';
import { TrainingStore } from '../features/training/training-store';
import type { GameCommands, GameHost } from '../games/contract';
import type { Platform } from '../platform/platform';
import { runCommand } from './commands';
import { GAME_UI_MODULES } from './games';

/** Games are made before the services that their commands use, so those are looked up at each call. */
function gameCommands(services: () => Services): GameCommands {
  return {
    run: (command) => services().runCommand(command),
    offerHelp: (match, kind, take) => void services().assistance.offer(match, kind, take),
    playAgain: (match) => void services().matches.playAgain(match),
    playFromHere: (record, seat) => services().matches.playFromHere(record, seat),
    saveNow: (match) => services().matches.saveNow(match),
    bestResult: (match) => services().scores.find(match.game.id, match.leaderboardKey)?.entries.at(0),
    readGame: (game, key) => services().main.ask('readGame', { game, key }),
    keepStudy: (record, replaces) =>
      void services().main.ask('keepStudy', { record: services().profiles.claim(record), replaces }),
    sources: () => services().sources,
    paste() {
      const { clipboard, opener } = services();
      void clipboard.read().then((text) => opener.openPasted(text));
    },
    quit: () => void services().main.ask('quit', undefined),
  };
}

export function createServices(platform: Platform): { services: Services; host: GameHost } {
  const host: GameHost = { ...platform, commands: gameCommands(() => services) };
  const games = Object.fromEntries(GAME_UI_MODULES.map((module) => [module.id, module.create(host)]));
  const navigation = new Navigation(platform);
  const scores = new ScoreTables(platform.main);
  const training = new TrainingStore(platform);
  const library = new Library(platform);
  const profiles = new Profiles(platform);
  const newGames = new NewGames(games, platform.settings, profiles);
  const gameOver: GameOverFlow = new GameOverFlow({
    ...platform,
    scores,
    awardsOf: (match, stop) => awardsOf(services, match, stop),
    figuresOf: (match) => games[match.game.id].figures?.(match) ?? [],
    onAnswer(answer, match, { suggestion }) {
      if (answer === 'again') void matches.playAgain(match);
      else if (answer === 'level' && suggestion)
        matches.start(newGames.atLevel(match, suggestion.level), 'new');
      else if (answer === 'calendar')
        navigation.go({ screen: 'daily', day: match.session.meta.daily, back: { screen: 'home' } });
      else services.runCommand(answer === 'home' ? 'home' : 'review');
    },
  });
  const matches = new Matches({
    ...platform,
    navigation,
    newGames,
    profiles,
    onSavedMatch(match) {
      storeWhenEnded(match, platform);
      reportMoveLimit(match, platform);
      gameOver.follow(match);
      if (canBeCoached(match.game.id)) coach(match, { ...platform, navigation });
    },
  });
  const assistance = new Assistance({ ...platform, matches });
  // However the analysis board was reached, it may show a game that is still being played.
  effect(() => {
    const { here } = navigation;
    if (here.screen === 'study') void assistance.noteAnalysed(here.record);
  });
  const services: Services = {
    ...platform,
    games,
    navigation,
    newGames,
    matches,
    assistance,
    profiles,
    gameOver,
    scores,
    training,
    covers: new Covers({ ...platform, games, matches }),
    dailyMedals: new DailyMedals({ ...platform, training }),
    backgroundReviews: new BackgroundReviews({ ...platform, navigation, training }),
    library,
    opener: new Opener({ games, navigation, library, ...platform }),
    sources: new Sources({ ...platform, navigation, library }),
    courseTab: signal(PUZZLE_GAMES[0]),
    puzzleShelf: new PuzzleShelf({ ...platform, training }),
    runCommand: (command) => void runCommand(services, command),
  };
  return { services, host };
}
