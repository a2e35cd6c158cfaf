// The run view.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, linkTo, openGuarded, pageTest, prints, shows, type } from './browser.mjs';

const PROGRAM = `setTimeout(function later() { console.log('timer'); }, 5);
Promise.resolve().then(function soon() {
  console.log('promise');
});
console.log('script');`;

const lane = (queue, part) => `#lanes [role=row][data-queue=${queue}] .${part}`;
const currentLine = (page) => page.locator('.current-line .CodeMirror-linenumber').allTextContents();

pageTest('an edit or another model runs at once, and a syntax error shows in place', async (open) => {
  const page = await open();
  await type(page, 'console.log(typeof setImmediate);');
  await prints(page, ['function']);
  await page.getByLabel('Runtime').selectOption('chrome');
  await prints(page, ['undefined']);
  await type(page, 'let a;\nlet b = ;');
  await shows(page, '.fault-bad .CodeMirror-linenumber', ['2']);
  assert.match(await page.locator('#notices').textContent(), /Syntax error.*line 2/);
});

pageTest('a click on a printed line shows its stack, queues, phase and source line', async (open) => {
  const page = await open(linkTo({ source: PROGRAM }));
  await prints(page, ['script', 'promise', 'timer']);
  await page.locator('#console .line').nth(1).click();
  await prints(page, ['script', 'promise']);
  await shows(page, '#frames li span', ['soon']);
  await shows(page, `${lane('timer', 'waiting')} span`, ['later']);
  await shows(page, `${lane('microtask', 'ready')} span`, []);
  assert.deepEqual(await currentLine(page), ['3']);
  await page.locator('#console .line').nth(2).click();
  await shows(page, '#phases [aria-current]', ['timers']);
});

pageTest('the keyboard steps forward and back, and plays to the end', async (open) => {
  const page = await open(linkTo({ source: PROGRAM }));
  await prints(page, ['script', 'promise', 'timer']);
  await page.keyboard.press('Home');
  await prints(page, []);
  for (const line of ['1', '2', '5']) {
    await page.keyboard.press('ArrowRight');
    assert.deepEqual(await currentLine(page), [line]);
  }
  await prints(page, ['script']);
  await page.keyboard.press('ArrowLeft');
  await prints(page, []);
  await shows(page, `${lane('microtask', 'ready')} span`, ['soon']);
  await page.getByLabel('Speed').selectOption('16');
  await page.keyboard.press('Space');
  await prints(page, ['script', 'promise', 'timer']);
});

pageTest('a trace of 100,000 steps scrubs to the right state, in both directions', async (open) => {
  const source = 'for (let n = 1; n <= 35000; n++) queueMicrotask(function job() { if (n % 10000 === 0) console.log(n); });';
  const page = await open(linkTo({ source }));
  const { trace } = await (await fetch(new URL('v1/run?trace=true', page.url()), { method: 'POST', body: source })).json();
  assert.ok(trace.length > 100_000);
  const lines = ['10000', '20000', '30000'];
  await prints(page, lines);
  await page.getByLabel('Every step').check();
  for (const index of [1, 0, 2]) {
    await page.getByRole('slider').fill(String(trace.findIndex((step) => step.kind === 'log' && step.index === index)));
    await prints(page, lines.slice(0, index + 1));
    await shows(page, '#frames li span', ['job']);
    const queued = () => page.locator(lane('microtask', 'ready')).evaluate((cell) => cell.children.length - 1 + Number(cell.lastChild.textContent.replace(',', '')));
    await eventually(queued, 35000 - Number(lines[index]));
  }
});

test('asks for the token until it is right, and then no more', async (t) => {
  const typed = ['wrong', 'secret', 'not asked for'];
  const page = await openGuarded(t, 'secret', typed);
  await prints(page, ['start', 'before await', 'end', 'promise', 'after await', 'timeout']);
  assert.deepEqual(typed, ['not asked for']);
});
