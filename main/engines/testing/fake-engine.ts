import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * It takes the first free point of the top row. `moves.txt` in its working folder can replace its next answers, one for
 * each line: `crash`, `hang`, `flood`, or text to print, with `;` between lines.
 */
const PROGRAM = `
const fs = require('node:fs');
fs.appendFileSync('pids.txt', process.pid + '\\n');
let taken = [];
function move() {
  const [next, ...rest] = fs.readFileSync('moves.txt', 'utf8').split('\\n');
  fs.writeFileSync('moves.txt', rest.join('\\n'));
  if (next === 'crash') {
    fs.writeSync(2, process.cwd() + '/weights.bin is damaged\\n');
    process.exit(3);
  }
  if (next === 'hang') {
    const helper = require('node:child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
    fs.appendFileSync('pids.txt', helper.pid + '\\n');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  }
  if (next === 'flood') return process.stdout.write('x'.repeat(5e6));
  let x = 0;
  while (taken.includes(x + ',0')) x++;
  taken.push(x + ',0');
  console.log(next.replaceAll(';', '\\r\\n') || x + ',0');
}
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  fs.appendFileSync('heard.txt', line + '\\n');
  const [command, point] = line.split(' ');
  if (command === 'END') process.exit();
  if (command === 'ABOUT') console.log(ABOUT);
  if (command.endsWith('START')) console.log('OK'), (taken = []);
  if (/^\\d/.test(line)) taken.push(line.slice(0, -2));
  if (command === 'TURN') taken.push(point);
  if (['BEGIN', 'TURN', 'DONE'].includes(command)) move();
});
`;

function isAlive(pid: number) {
  try {
    // A container may have nobody to collect an orphan that has died.
    if (existsSync('/proc/self')) return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Writes a Gomocup engine as a script, which Windows cannot run. A shell would trip over its name. */
export function fakeEngine(folder: string, about = 'name="Fake", version="1.2 (test)"') {
  mkdirSync(folder, { recursive: true });
  const path = join(folder, 'pbrain-a b;$c.cjs');
  writeFileSync(path, `#!/usr/bin/env node\nconst ABOUT = ${JSON.stringify(about)};${PROGRAM}`, {
    mode: 0o755,
  });
  const linesOf = (file: string) =>
    existsSync(join(folder, file)) ? readFileSync(join(folder, file), 'utf8').trim().split('\n') : [];
  const willAnswer = (...moves: string[]) => writeFileSync(join(folder, 'moves.txt'), moves.join('\n'));
  willAnswer();
  return {
    path,
    willAnswer,
    heard: () => linesOf('heard.txt'),
    started: () => linesOf('pids.txt').length,
    running: () => linesOf('pids.txt').map(Number).filter(isAlive).length,
  };
}
