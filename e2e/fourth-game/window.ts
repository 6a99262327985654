// In a real game, this file would be renderer/games/count/module.ts.
import { Fragment, h } from 'preact';
import { BaseView } from '../../renderer/games/common/base-view';
import type { GameUiModule, ViewProps } from '../../renderer/games/contract';
import { drawFigure } from '../../renderer/platform/stage/lettering';
import type { SpritePainter } from '../../renderer/platform/stage/sprite-painter';
import { Button } from '../../renderer/ui/buttons';
import { useMatchState } from '../../renderer/ui/use-match';
import { count, type CountTypes } from './rules';

class CountView extends BaseView<CountTypes, ViewProps<CountTypes>> {
  draw(painter: SpritePainter) {
    const { width, height } = painter.size;
    const style = { size: height / 2, color: painter.look.theme.text, align: 0.5 };
    drawFigure(painter, String(this.props.state.total), width / 2, height / 2, style);
    return false;
  }

  protected onState() {}
}

export const countUi: GameUiModule<CountTypes> = {
  id: count.id,
  create: ({ stage }) => ({
    setUp: () => ({ rules: count.readRules({}), players: [{}] }),
    createView: (record) => new CountView({ state: count.begin(record), marks: [] }, stage.requestFrame),
    picture: () => new CountView({ state: { total: 5, turns: 3 }, marks: [] }),
    helpCards: () => ({ basics: [], ruleSets: [] }),
    Options: () => null,
    Play({ match }) {
      const { total } = useMatchState(match);
      const add = (move: 1 | 2) =>
        h(Button, { label: `+${move}`, disabled: total >= 5, onClick: () => match.play(move) });
      return h(Fragment, null, h('p', { role: 'status' }, total), add(1), add(2));
    },
  }),
};
