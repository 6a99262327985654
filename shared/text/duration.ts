/** `m:ss`, or `h:mm:ss` from an hour on, with up to three decimals. It never rounds up. */
export function formatDuration(ms: number, decimals = 0): string {
  const pad = (value: number, width: number): string => String(value).padStart(width, '0');
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? String(minutes) : `${Math.floor(minutes / 60)}:${pad(minutes % 60, 2)}`;
  const fraction = decimals ? `.${pad(Math.floor(ms % 1000), 3).slice(0, decimals)}` : '';
  return `${head}:${pad(seconds % 60, 2)}${fraction}`;
}
