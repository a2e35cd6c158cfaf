// Drives the playground in Chromium. Every test also proves that the page threw nothing, broke no content security policy,
// and asked no other origin for anything.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, before, test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { startDaemon } from '../e2e/daemon.mjs';

let daemon, browser;

before(async () => {
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  [daemon, browser] = await Promise.all([startDaemon(['--cpu-ms', '20000']), chromium.launch({ executablePath })]);
});

after(async () => {
  await browser.close();
  await daemon.stop();
});

/** The fragment of a share link, made from the documented format and not by the page's own code. */
export const linkTo = (shared) => `#v1.${deflateSync(JSON.stringify(shared)).toString('base64url')}`;

/** A test whose body gets `open(fragment, options)`, which resolves to a new page. */
export function pageTest(name, body) {
  test(name, async (t) => {
    const faults = [];
    await body(async (fragment = '', options = {}) => {
      const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'], ...options });
      t.after(() => page.close());
      page.on('pageerror', (error) => faults.push(error.stack));
      page.on('request', (request) => new URL(request.url()).origin === daemon.url || faults.push(`Request to ${request.url()}`));
      page.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
      await page.goto(new URL(fragment, daemon.url).href);
      await page.locator('#gallery').waitFor();
      return page;
    });
    assert.deepEqual(faults, []);
  });
}

/** A page of a daemon that demands `token`. The user answers each prompt with the next of `typed`. */
export async function openGuarded(t, token, typed) {
  const [guarded, page] = await Promise.all([startDaemon([], { TICKD_TOKEN: token }), browser.newPage()]);
  t.after(() => Promise.all([page.close(), guarded.stop()]));
  page.on('dialog', (dialog) => dialog.accept(typed.shift()));
  await page.goto(guarded.url);
  return page;
}

/** Waits until `read` gives the expected value, and fails with the difference if it never does. */
export async function eventually(read, expected) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    const actual = await read();
    try {
      return assert.deepEqual(actual, expected);
    } catch (difference) {
      if (Date.now() > deadline) throw difference;
    }
  }
}

/** Waits until the elements that match are exactly those with these texts. */
export const shows = (page, selector, texts) => eventually(() => page.locator(selector).allTextContents(), texts);

export const openTab = (page, name) => page.getByRole('tab', { name }).click();

/** Waits until the run view has printed exactly these lines. */
export const prints = (page, lines) => shows(page, '#console .line:not(.future) samp', lines);

/** Replaces the text of the open pane, as a user does. */
export async function type(page, text) {
  await page.locator('.CodeMirror').click();
  await page.keyboard.press('Control+A');
  await page.keyboard.insertText(text);
}
