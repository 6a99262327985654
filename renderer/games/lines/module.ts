import { h } from 'preact';
import { lines } from '#shared/lines/rules/game';
import type { LinesTypes } from '#shared/lines/rules/position';
import { rulesIn } from '../common/options';
import type { GameUiModule } from '../contract';
import { longestLine } from './best-moment';
import { Contests } from './hud/contests';
import { linesHelpCards, pictureOf } from './help-cards';
import { LinesOptions } from './options';
import { LinesPlay } from './play';
import { soundOf } from './sound/effects';
import { LinesView } from './view/view';

const PICTURED_BOARD =
  '.......4. .2....6.. ..2..6.3. 5..2...3. ....2..3. .7......8 ..1111... 4.....5.. ..8.7...1';

export const linesUi: GameUiModule<LinesTypes> = {
  id: lines.id,
  create({ stage, commands }) {
    const contests = new Contests(commands);
    return {
      setUp: (options) => ({ rules: lines.readRules(rulesIn(options)), players: [{}] }),
      createView: (record) =>
        new LinesView({ state: lines.begin(record), seed: record.seed }, stage.requestFrame),
      soundOf,
      bestMoment: longestLine,
      picture: () => pictureOf(PICTURED_BOARD),
      helpCards: linesHelpCards,
      Options: LinesOptions,
      Play: ({ match }) => h(LinesPlay, { match, contests }),
    };
  },
};
