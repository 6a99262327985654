// What a second core gains. It runs the app's own workers in its window, as `Engines` does.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { pointName } from '#shared/core/grid';
import { createRandom } from '#shared/core/random';
import { newRecord, replay, type GameRecord } from '#shared/core/record';
import { Searcher } from '#shared/gomoku/engine/searcher';
import { createSharedTable } from '#shared/gomoku/engine/shared-table';
import { gomoku } from '#shared/gomoku/rules/game';
import { lacksCases, readCases } from '#shared/testing/cases';
import { withApp } from '../../scripts/driven-app';
import { ROOT } from '../../scripts/tools';
import { randomOpening, SIZE } from '../../scripts/tuners/gomoku/games';
import { realGames } from '../blocks/real-games';
import { FIRST_UNSEEN_SEED } from '../control';
import { mean, report } from '../figures';
import { helpedGame } from '../lines/players';

const POSITIONS = 24;
const DEPTH = 17;

/** Page code. `run` resolves with the task's result, or once `isDone` accepts its progress. */
const WORKERS = `(file) => {
  const start = () => new Worker('assets/' + file, { type: 'module' });
  const run = (worker, game, name, request, isDone) => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if ('failure' in data) reject(new Error(data.failure));
      else if (!('progress' in data) || isDone?.(data.progress)) resolve();
    };
    worker.postMessage({ id: 1, game, name, request, stop: new Uint8Array(new SharedArrayBuffer(1)) });
  });
  const timed = async (threads, work, prepare) => {
    const workers = Array.from({ length: threads }, start);
    await Promise.all(workers.map((worker) => prepare?.(worker)));
    const started = performance.now();
    await work(workers);
    const ms = performance.now() - started;
    for (const worker of workers) worker.terminate();
    return ms;
  };
  window.timeReview = ({ record, threads }) => timed(threads, (workers) => {
    const claims = new Uint8Array(new SharedArrayBuffer(record.moves.length));
    return Promise.all(workers.map((worker, index) =>
      run(worker, record.game, 'judgeTurns', { record, team: { claims, thread: index + 1 } })));
  });
  window.timeAnalysis = ({ state, threads, depth, bytes }) => timed(threads, ([first, ...others]) => {
    const request = { state, sharedTable: new SharedArrayBuffer(bytes) };
    for (const other of others) void run(other, 'gomoku', 'assistAnalysis', request);
    return run(first, 'gomoku', 'analyse', request, (result) => result.depth >= depth);
  }, (worker) => run(worker, 'gomoku', 'move', { state, level: 5, seed: 1, ms: 1000 }));
}`;

async function compare(page: Page, label: string, timer: string, requests: object[]): Promise<void> {
  const times: number[][] = [[], []];
  for (const request of requests)
    for (const threads of [1, 2])
      times[threads - 1].push(
        await page.evaluate(
          ([name, given]) =>
            (window as unknown as Record<string, (given: object) => Promise<number>>)[name](given),
          [timer, { ...request, threads }] as const,
        ),
      );
  const [one, two] = times.map((each) => Math.exp(mean(each.map(Math.log))));
  report(
    `${label}: one thread and two, geometric mean of ${requests.length}`,
    `${one.toFixed(0)} ms, ${two.toFixed(0)} ms: ${(one / two).toFixed(2)} times as fast`,
  );
}

function gomokuRecord(name: string, moves: string[]): GameRecord {
  return { ...newRecord(gomoku, { rules: gomoku.readRules({ name }), seed: 0 }), moves };
}

function gamesToReview(): Record<string, GameRecord[]> {
  const lines = [1, 2].map((seed) => helpedGame({}, FIRST_UNSEEN_SEED + seed, 200));
  if (lacksCases) return { Lines: lines };
  const judged = readCases('judged-games.json') as { rule: string; moves: string[] }[];
  return {
    Gomoku: judged.slice(0, 4).map(({ rule, moves }) => gomokuRecord(rule, moves)),
    Blocks: realGames()
      .filter(({ pieces }) => pieces < 150)
      .slice(0, 2)
      .map(({ record }) => record),
    Lines: lines,
  };
}

export async function run([only]: string[]): Promise<void> {
  const file = readdirSync(join(ROOT, 'dist/renderer/assets')).find((name) =>
    name.startsWith('engine-worker'),
  );
  const [searcher, random] = [new Searcher(), createRandom(FIRST_UNSEEN_SEED)];
  const positions = Array.from({ length: POSITIONS }, () => {
    const moves = randomOpening(searcher, random, 80).map((cell) => pointName(cell, SIZE));
    const state = replay(gomoku, gomokuRecord('freestyle', moves));
    return { state, depth: DEPTH, bytes: createSharedTable().byteLength };
  });
  await withApp(async (app) => {
    const page = await app.start();
    await page.evaluate(`(${WORKERS})(${JSON.stringify(file)})`);
    if (only !== 'review') await compare(page, `analysis to depth ${DEPTH}`, 'timeAnalysis', positions);
    if (only === 'analysis') return;
    for (const [game, records] of Object.entries(gamesToReview()))
      await compare(
        page,
        `a review of ${game}`,
        'timeReview',
        records.map((record) => ({ record })),
      );
  });
}
