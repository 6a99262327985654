import type { Kernel } from './kernel-host';
import * as kernel from './kernel/index';
import { attach, type Imports } from './kernel/machine';

/**
 * Runs the kernel as JavaScript, to test and benchmark the WebAssembly build against. Its state is
 * module-level, so only one host can use it at a time.
 */
export function startJsKernel(memory: WebAssembly.Memory, imports: Imports): Kernel {
  attach(memory.buffer, imports);
  return kernel;
}
