// IPC handlers for outside engines. A path comes from the native dialog alone, and never from the window.
import type { Announcement } from '#shared/ipc';
import type { EngineList } from '../engines/engine-list';
import type { EngineRunner } from '../engines/engine-runner';
import type { Handlers } from './gate';

type EngineChannelName = 'addEngine' | 'timeEngine' | 'removeEngine' | 'askEngine' | 'stopEngine';

interface Dependencies {
  list: EngineList;
  runner: EngineRunner;
  chooseProgram: () => Promise<string | null>;
  announce: (announcement: Announcement) => void;
}

export function engineHandlers({
  list,
  runner,
  chooseProgram,
  announce,
}: Dependencies): Pick<Handlers, EngineChannelName> {
  return {
    addEngine: async (game) => {
      const path = await chooseProgram();
      if (path !== null) await list.add({ game, path, ...(await runner.check(game, path)) });
      return list.engines;
    },
    timeEngine: ({ id, ms }) => list.change(id, { ms }).then(() => list.engines),
    removeEngine: (id) => {
      runner.release();
      return list.remove(id).then(() => list.engines);
    },
    askEngine: ({ id, ticket, question }) =>
      runner.ask(list.get(id), question, (progress) =>
        announce({ type: 'engineProgress', ticket, progress }),
      ),
    stopEngine: (how) => runner[how](),
  };
}
