// Runs a task from `tasks/`, and reports a failure as one line instead of a stack trace.
import { buildKernels } from './kernel';

const [name, ...args] = process.argv.slice(2);

try {
  await buildKernels();
  const task = (await import(`./tasks/${name}.ts`)) as { run(args: string[]): Promise<void> | void };
  await task.run(args);
} catch (error) {
  console.error(`\n${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
