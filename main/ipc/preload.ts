import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Announcement, Bridge, Wire } from '#shared/ipc';

const bridge: Bridge = {
  request: (name, payload) => ipcRenderer.invoke('linework:request' satisfies Wire, name, payload),
  openDropped(file) {
    const path = webUtils.getPathForFile(file);
    if (path) ipcRenderer.send('linework:drop' satisfies Wire, path);
    return path !== '';
  },
  listen(listener) {
    ipcRenderer.on('linework:announce' satisfies Wire, (_event, announcement: Announcement) => {
      listener(announcement);
    });
  },
};

contextBridge.exposeInMainWorld('linework', bridge);
