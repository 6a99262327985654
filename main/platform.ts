/** How the main process behaves on one operating system. It is data, so that any system can test all three. */
export interface Platform {
  /** The menu bar begins with the app's own menu, which holds About, Settings and Quit, and it has a Window menu. */
  hasAppMenu: boolean;
  /** The app outlives its window, and a click on its icon opens another. */
  staysInDock: boolean;
  /** A file to open arrives as an `open-file` event, and not as an argument. */
  sendsOpenFile: boolean;
  /** Electron puts a stream that has already ended in place of `process.stdin`. */
  hasEmptyStdin: boolean;
  /** The extension of the programs that run without a shell, where programs have one. */
  programExtension?: string;
}

const LINUX: Platform = {
  hasAppMenu: false,
  staysInDock: false,
  sendsOpenFile: false,
  hasEmptyStdin: false,
};
const WINDOWS: Platform = { ...LINUX, hasEmptyStdin: true, programExtension: 'exe' };
const MACOS: Platform = {
  ...LINUX,
  hasAppMenu: true,
  staysInDock: true,
  sendsOpenFile: true,
};

/** Takes a name as in `process.platform`. */
export function platformNamed(name: string): Platform {
  return name === 'darwin' ? MACOS : name === 'win32' ? WINDOWS : LINUX;
}
