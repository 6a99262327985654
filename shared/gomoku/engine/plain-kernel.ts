import type { Kernel } from './kernel-host';
import * as kernel from './kernel/index';
import { attach } from './kernel/machine';

/** Runs the kernel's source as it is, to check and to measure the WebAssembly against. Its state is a module's, so it serves one host. */
export function startPlainKernel(memory: WebAssembly.Memory, shouldStop: () => boolean): Kernel {
  attach(memory.buffer, shouldStop);
  return kernel;
}
