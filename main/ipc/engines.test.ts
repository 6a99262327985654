import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { inEnglish } from '#shared/text/translator';
import { EngineList } from '../engines/engine-list';
import { EngineRunner } from '../engines/engine-runner';
import { fakeEngine } from '../engines/testing/fake-engine';
import { scratchFolder } from '../store/testing/folders';
import { engineHandlers } from './engines';
import { handleRequest } from './gate';

const position = {
  rule: 'freestyle',
  size: 15,
  board: new Uint8Array(225).with(112, 1),
  toMove: 2,
  recent: [],
};
const question = { position, clock: null, wantsAnalysis: true };

function setUp(root = scratchFolder()) {
  const [local, data] = [join(root, 'local'), join(root, 'data')];
  const [runner, chooseProgram, announce] = [new EngineRunner(), vi.fn(), vi.fn()];
  onTestFinished(() => runner.endAll());
  const list = new EngineList(local, data, vi.fn());
  const handlers = engineHandlers({ list, runner, chooseProgram, announce });
  /** Resolves to the reply, or to the text of the error. */
  const request = async (name, payload) => {
    const outcome = await handleRequest(handlers, true, name, payload, expect.unreachable);
    return 'problem' in outcome ? inEnglish(outcome.problem) : outcome.value;
  };
  const add = (path) => {
    chooseProgram.mockResolvedValueOnce(path);
    return request('addEngine', 'gomoku');
  };
  const ask = () => request('askEngine', { id: list.engines[0].id, ticket: 7, question });
  return {
    root,
    local,
    data,
    list,
    runner,
    announce,
    request,
    add,
    ask,
    engine: fakeEngine(join(root, 'движок')),
  };
}

describe.skipIf(process.platform === 'win32')('outside engines', () => {
  test('one is checked, named, timed and remembered, and the window never gets its path', async () => {
    const { root, add, request, engine } = setUp();
    const [{ id, ...added }] = await add(engine.path);
    expect(added).toEqual({ game: 'gomoku', name: 'Fake', version: '1.2', ms: 2000 });
    await expect.poll(engine.heard).toEqual(['START 15', 'ABOUT', 'END']);
    await request('timeEngine', { id, ms: 500 });
    await add(engine.path);
    await add(null);
    await add(fakeEngine(join(root, 'twin')).path);
    await add(fakeEngine(join(root, 'nameless'), 'UNKNOWN').path);
    const names = () => setUp(root).list.engines.map(({ name, ms }) => `${name} ${ms}`);
    expect(names()).toEqual(['Fake 500', 'Fake (2) 2000', 'a b;$c 2000']);
    await request('removeEngine', id);
    expect(names()).toEqual(['Fake (2) 2000', 'a b;$c 2000']);
  });

  test('a file that is no engine is refused with the cause', async () => {
    const { root, add, list } = setUp();
    writeFileSync(join(root, 'notes.txt'), 'text');
    writeFileSync(join(root, 'tool'), '#!/usr/bin/env node\n', { mode: 0o755 });
    expect(await add(join(root, 'notes.txt'))).toContain(
      'notes.txt was not added. The file is not a program',
    );
    expect(await add(join(root, 'tool'))).toContain('ended unexpectedly (code 0)');
    expect(list.engines).toEqual([]);
  });

  test('no request can name a program', async () => {
    const { add, request, list, root, engine } = setUp();
    const [{ id }] = await add(engine.path);
    const other = fakeEngine(join(root, 'other'));
    const { path } = other;
    for (const [name, payload] of [
      ['addEngine', path],
      ['addEngine', { game: 'gomoku', path }],
      ['timeEngine', { id, ms: 500, path }],
      ['askEngine', { id: path, ticket: 1, question }],
      ['askEngine', { id, path, ticket: 1, question }],
      ['askEngine', { id, ticket: 1, question: { ...question, path } }],
      ['askEngine', { id: 'unknown', ticket: 1, question }],
      ['stopEngine', 'check'],
    ])
      expect(await request(name, payload), name).toBeTypeOf('string');
    expect([other.started(), list.get(id).path]).toEqual([0, engine.path]);
  });

  test('a list that arrives in the data folder is not read', async () => {
    const { root, local, data, add, engine } = setUp();
    await add(engine.path);
    cpSync(local, data, { recursive: true });
    rmSync(local, { recursive: true });
    expect(readFileSync(join(data, readdirSync(data)[0]), 'utf8')).toContain('pbrain-');
    expect(setUp(root).list.engines).toEqual([]);
  });

  test('a crash, a flood and a moved program are explained, and the next question starts afresh', async () => {
    const { add, ask, engine } = setUp();
    await add(engine.path);
    engine.willAnswer('crash', 'flood', 'ERROR <b>\x1b[1m\u202ebold');
    expect(await ask()).toBe(
      'The program ended unexpectedly (code 3). Its last words were “weights.bin is damaged”.',
    );
    expect(await ask()).toBe('The program printed more than 4 MB, and was stopped.');
    expect(await ask()).toBe('The program answered “ERROR <b> [1m bold”.');
    rmSync(engine.path);
    expect(await ask()).toContain('is missing');
    await expect.poll(engine.running).toBe(0);
  });

  test('progress is announced, and a new question cancels the one before', async () => {
    const { add, ask, announce, request, engine } = setUp();
    await add(engine.path);
    engine.willAnswer('MESSAGE depth 4 pv 1,0');
    const first = ask();
    await expect.poll(() => announce.mock.lastCall).toMatchObject([{ ticket: 7, progress: { depth: 4 } }]);
    expect([await ask(), await first]).toMatchObject([{ move: 'a15' }, null]);
    await expect.poll(engine.running).toBe(1);
    await request('stopEngine', 'release');
    await expect.poll(engine.running).toBe(0);
  });

  test('an engine that ignores END is killed, with the process that it started', async () => {
    const { add, ask, runner, engine } = setUp();
    await add(engine.path);
    engine.willAnswer('hang');
    const asked = ask();
    await expect.poll(engine.started).toBe(3);
    await runner.endAll();
    expect(await asked).toBeNull();
    await expect.poll(engine.running).toBe(0);
  });
});
