import type { StudyController } from './controller';
import type { Study } from './study';

/** What each part of the analysis board's screen is given. */
export interface PanelProps {
  study: Study;
  controller: StudyController;
}
