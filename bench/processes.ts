// The CPU time and memory of a process group, read from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';

const TICKS_PER_SECOND = 100;

function readProc(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** The fields after the name, which may itself hold spaces. */
function statusOf(pid: string): number[] {
  return readProc(pid, 'stat')
    .replace(/^.*\) /, '')
    .split(' ')
    .map(Number);
}

function membersOf(group: number | undefined): string[] {
  const members = readdirSync('/proc').filter((pid) => /^\d+$/.test(pid) && statusOf(pid)[2] === group);
  if (members.length === 0) throw new Error('The app is not running.');
  return members;
}

function sumOver(group: number | undefined, measure: (pid: string) => number): number {
  return membersOf(group).reduce((sum, pid) => sum + measure(pid), 0);
}

function cpuSecondsOf(pid: string): number {
  const [user = 0, system = 0] = statusOf(pid).slice(11);
  return (user + system) / TICKS_PER_SECOND;
}

export interface Usage {
  cpuSeconds: number;
  /** The most that has been resident, including pages that are shared. */
  peakMegabytes: number;
}

export function describeUsage({ cpuSeconds: seconds, peakMegabytes }: Usage): string {
  return `${seconds.toFixed(2)} s, ${peakMegabytes.toFixed(0)} MB`;
}

/** Zero for a process that has ended. */
export function usageOf(pid: string): Usage {
  const peakKilobytes = Number(/^VmHWM:\s+(\d+)/m.exec(readProc(pid, 'status'))?.[1] ?? 0);
  return { cpuSeconds: cpuSecondsOf(pid), peakMegabytes: peakKilobytes / 1024 };
}

/** The utility processes that run Node, which are those of the store's jobs. */
export function jobProcesses(group: number | undefined): string[] {
  return membersOf(group).filter((pid) => readProc(pid, 'cmdline').includes('NodeService'));
}

export function cpuSeconds(group: number | undefined): number {
  return sumOver(group, cpuSecondsOf);
}

/** The proportional set size, in which a page that several processes share counts once. */
export function megabytes(group: number | undefined): number {
  return (
    sumOver(group, (pid) => Number(/^Pss:\s+(\d+)/m.exec(readProc(pid, 'smaps_rollup'))?.[1] ?? 0)) / 1024
  );
}
