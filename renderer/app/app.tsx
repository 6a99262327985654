import type { VNode } from 'preact';
import { InfoDialog } from '../features/library/info-dialog';
import { ReferencesDialog } from '../features/explorer/dialog';
import { JobBar } from '../features/library/job-bar';
import { OptionsDialog } from '../features/play/options-dialog';
import { NewProfileDialog, ProfilesDialog } from '../features/profiles/dialogs';
import { ServicesContext, useServices, type Services } from '../features/services';
import { HostContext } from '../games/common/host';
import type { GameHost } from '../games/contract';
import { AnnouncerLog } from '../ui/announcer';
import { PlatformContext } from '../ui/context';
import { ListDialog, QuestionDialog } from '../ui/modal-dialog';
import { ToastList } from '../ui/toast-list';
import { CurrentScreen } from './screens';

function CurrentModal(): VNode | null {
  const modal = useServices().modals.current.value;
  if (!modal) return null;
  switch (modal.kind) {
    case 'options':
      return <OptionsDialog game={modal.game} />;
    case 'profiles':
      return <ProfilesDialog />;
    case 'newProfile':
      return <NewProfileDialog />;
    case 'info':
      return <InfoDialog {...modal} />;
    case 'references':
      return <ReferencesDialog />;
    case 'list':
      return <ListDialog {...modal} />;
    case 'own':
      return modal.render();
    case 'question':
      return <QuestionDialog question={modal} />;
  }
}

/** Each layer has a context of its own, and so sees only the services that are meant for it. */
export function App({ services, host }: { services: Services; host: GameHost }): VNode {
  return (
    <PlatformContext.Provider value={services}>
      <HostContext.Provider value={host}>
        <ServicesContext.Provider value={services}>
          <CurrentScreen />
          <CurrentModal />
          <JobBar />
          <ToastList />
          <AnnouncerLog />
        </ServicesContext.Provider>
      </HostContext.Provider>
    </PlatformContext.Provider>
  );
}
