import './pace.css';
import { Target } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { BlocksTasks } from '#shared/blocks/engine-module';
import type { PaceReport } from '#shared/blocks/review/pace-report';
import { verdictOf } from '#shared/blocks/review/pace-verdict';
import type { BlocksTypes } from '#shared/blocks/rules/well';
import { seatName } from '#shared/play/seat-name';
import { Button } from '../../../ui/buttons';
import { Segments } from '../../../ui/fields';
import { useHost } from '../../common/host';
import type { PaceProps } from '../../contract';
import { FinesseFaults, Hesitations } from './moments';
import { PaceBrowser } from './pace-browser';
import { PieceChart } from './piece-chart';
import { CauseTable, SplitTable } from './tables';

function Verdict({ report }: { report: PaceReport }): VNode {
  const { t } = useHost();
  const { headline, reason } = verdictOf(report);
  return (
    <p class="pace-verdict">
      {headline && <strong>{t(headline)}</strong>} {reason && t(reason)}
    </p>
  );
}

/** Where the time of a game went. */
export function PacePanel(props: PaceProps<BlocksTypes>): VNode | null {
  const { engines, t } = useHost();
  const { record, best, replay } = props;
  const browser = useMemo(() => new PaceBrowser(engines.of<BlocksTasks>('blocks'), props), [record, best]);
  useEffect(() => browser.open(), [browser]);
  const { report, bestDrills } = browser;
  const [reports, seat] = [browser.reports.value, browser.seat.value];
  if (!reports) return null;
  return (
    <>
      {reports.length > 1 && (
        <Segments
          label={t('review.whose')}
          value={seat}
          choices={[...reports.keys()]}
          describe={(other) => seatName(t, record.meta.players ?? [], other)}
          onChange={(other) => browser.chooseSeat(other)}
        />
      )}
      {report ? (
        <>
          <Verdict report={report} />
          <PieceChart pieces={report.pieces} time={replay.time} onPick={(piece) => browser.show(piece)} />
          <div key={seat} class="mistakes summary">
            <CauseTable causes={report.causes} />
            {report.splits && <SplitTable {...report.splits} />}
            <Hesitations browser={browser} pieces={report.hesitations} />
            {report.faults && <FinesseFaults browser={browser} groups={report.faults} />}
          </div>
        </>
      ) : (
        <p class="note">{t('blocks.pace.tooShort')}</p>
      )}
      {bestDrills.length > 0 && (
        <div class="actions">
          <Button icon={Target} label={t('review.practise')} onClick={() => browser.practise(bestDrills)} />
        </div>
      )}
    </>
  );
}
