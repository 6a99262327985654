import type { VNode } from 'preact';
import { DIFFICULTIES } from '#shared/blocks/engine/difficulty';
import { MAX_WINS, type BlocksRules } from '#shared/blocks/rules/rules';
import { Choice, Dropdown, Slider } from '../../../ui/fields';
import { useHost } from '../../common/host';
import { FIRST_LEVEL, LevelChoice } from '../../common/level-choice';

/** In pieces a second. */
const SPEEDS = [0.3, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2, 2.5, 3, 3.5, 4, 5];

type Opponent = Omit<NonNullable<BlocksRules['opponent']>, 'handling'>;

export function VersusOptions({
  opponent: { level, speed, wins },
  onChange,
}: {
  opponent: Opponent;
  onChange: (opponent: Opponent) => void;
}): VNode {
  const { t } = useHost();
  const change = (changed: Partial<Opponent>): void => onChange({ level, speed, wins, ...changed });
  const usual = level && DIFFICULTIES[level - 1].piecesPerSecond;
  return (
    <>
      <Choice
        label={t('player.opponent')}
        value={level !== undefined}
        choices={[true, false]}
        describe={(isComputer) => t(isComputer ? 'computer.name' : 'player.second')}
        onChange={(isComputer) => change({ level: isComputer ? FIRST_LEVEL : undefined, speed: undefined })}
      />
      {level && usual && (
        <>
          <LevelChoice
            note={t('blocks.levelNote', { level, pace: speed ?? usual })}
            level={level}
            onChange={(other) => change({ level: other })}
          />
          <Dropdown
            label={t('blocks.option.speed')}
            value={speed}
            choices={[...new Set([undefined, ...SPEEDS.filter((other) => other !== usual), speed])]}
            describe={(other) =>
              other ? t('blocks.speed', { speed: other }) : t('blocks.usualSpeed', { speed: usual })
            }
            onChange={(other) => change({ speed: other })}
          />
        </>
      )}
      <Slider
        label={t('blocks.option.goal')}
        value={wins}
        min={1}
        max={MAX_WINS}
        describe={(other) => t('blocks.firstTo', { wins: other })}
        onChange={(other) => change({ wins: other })}
      />
    </>
  );
}
