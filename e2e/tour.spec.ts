// What must hold on every screen.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { walk } from '../scripts/tour/walk';
import { LANGUAGES } from '../shared/text/translator';
import { expect, test } from './support/test';
import { findTextFaults } from './support/text-faults';

test.slow();

async function showIn(app, language) {
  await app.announce({ type: 'launch', launch: { language } });
  await expect(app.page.locator('html')).toHaveAttribute('lang', language);
  await app.page.evaluate('new Promise(requestAnimationFrame).then(() => document.fonts.ready)');
}

/** The text that is cut off or overlaps in any language. It ends in English. */
async function textFaults(app) {
  const faults = [];
  for (const language of [...LANGUAGES.filter((other) => other !== 'en'), 'en']) {
    await showIn(app, language);
    faults.push(...(await app.page.evaluate(findTextFaults)).map((fault) => `${language}: ${fault}`));
  }
  return faults;
}

async function accessFaults({ page }) {
  const faults = [];
  for (const [colorScheme, options] of [
    ['dark', {}],
    // The themes differ in their colours alone.
    ['light', { runOnly: ['cat.color'] }],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveCSS('color-scheme', colorScheme);
    const found = await page.evaluate(
      async (given) => {
        for (const animation of document.getAnimations()) animation.finish();
        return (await window.axe.run({ ...given, preload: false, resultTypes: ['violations'] })).violations;
      },
      {
        ...options,
        rules: { 'color-contrast-enhanced': { enabled: false } },
        // These are from ARIA 1.3, which axe does not know yet.
        checks: { 'aria-valid-attr': { options: ['aria-rowindextext', 'aria-colindextext'] } },
      },
    );
    faults.push(...found.map(({ id, nodes }) => `${colorScheme}: ${id} at ${nodes[0].html}`));
  }
  return faults;
}

/** Chromium's own log sees what the page, its worker and the browser itself ask for. */
function requestsIn(netLog: string) {
  const { constants, events } = JSON.parse(readFileSync(netLog, 'utf8'));
  const reachesOut = Object.keys(constants.logEventTypes)
    .filter((name) =>
      /^(URL_REQUEST_START_JOB|TCP_CONNECT|UDP_CONNECT|HOST_RESOLVER_MANAGER_REQUEST)$/.test(name),
    )
    .map((name) => constants.logEventTypes[name]);
  expect(reachesOut).toHaveLength(4);
  return events.filter(({ type }) => reachesOut.includes(type)).map(({ params }) => JSON.stringify(params));
}

// The walk takes longer than the checks, so they share one.
test('every screen fits 800×600 in each language, passes axe in both themes, and uses no network', async ({
  app,
}) => {
  const netLog = join(app.dataDir, 'net-log.json');
  const [faults, addresses] = [[], []];
  await walk(app, {
    language: 'en',
    width: 800,
    height: 600,
    // The network service finishes its log at exit only if it has a process of its own.
    flags: [`--log-net-log=${netLog}`, '--disable-features=NetworkServiceInProcess2'],
    async onStart() {
      // A request that the app's own guards refuse never reaches the log.
      app.page.context().on('request', (request) => addresses.push(new URL(request.url()).protocol));
      await app.page.evaluate(axe.source);
    },
    // Each start writes the log anew.
    onStop: () => addresses.push(...requestsIn(netLog)),
    async onScreen(name) {
      const found = [...(await textFaults(app)), ...(await accessFaults(app))];
      faults.push(...found.map((fault) => `${name}, ${fault}`));
    },
  });
  // A blob is the page's own memory, here the preview of a diagram.
  expect([faults, [...new Set(addresses)]]).toEqual([[], ['app:', 'blob:']]);
});

test('the check of text finds what is cut off and what overlaps', async ({ app }) => {
  const page = await app.start();
  await page
    .locator('.card h2')
    .first()
    .evaluate(({ style }) => (style.translate = '0 1em'));
  await app.button('Settings').evaluate(({ style }) => (style.width = '3em'));
  expect(await page.evaluate(findTextFaults)).toEqual(
    expect.arrayContaining(['"Settings" leaves button.button', expect.stringMatching(/lies on "Blocks"/)]),
  );
});
