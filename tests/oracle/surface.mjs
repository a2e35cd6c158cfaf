#!/usr/bin/env node
// Asks the real runtimes which globals, modules and members they have, and writes loop/models/surface/.
// usage: RUNTIMES=DIR surface.mjs
// DIR holds nodeNN/bin/node (see install-nodes); chromium and firefox-esr are found on PATH.
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launchBrowser } from './browsers.mjs';
import probe from './surface-probe.cjs';

const MAJORS = Array.from({ length: 17 }, (_, i) => 10 + i);
const BROWSERS = ['chrome', 'firefox'];
const PROBE = fileURLToPath(new URL('surface-probe.cjs', import.meta.url));
const LINE_WIDTH = 150;

// A browser has a thousand interfaces. Members are recorded for those that Node has too, and for these.
const BROWSER_ROOTS = [
  'document', 'location', 'history', 'scheduler', 'Window', 'Node', 'NodeList', 'Element', 'HTML\\w*Element', 'HTMLCollection',
  '(HTML)?Document', 'DocumentFragment', 'DocumentType', 'CharacterData', 'Text', 'Comment', 'Attr', 'NamedNodeMap', 'DOMTokenList',
  '(UI|Mouse|Pointer|Keyboard|Focus|Input|Submit|Error|Progress|PromiseRejection|TaskPriorityChange)Event', 'Location',
  'Mutation(Observer|Record)', 'IdleDeadline', 'Scheduler', 'Task(Controller|Signal)', 'XMLHttpRequest\\w*',
];

const binaryOf = (major) => join(process.env.RUNTIMES, `node${major}/bin/node`);
const isInstalled = (major) => existsSync(binaryOf(major));
const run = (binary, args, input) => execFileSync(binary, args, { input, env: {}, stdio: 'pipe', encoding: 'utf8', maxBuffer: 1 << 26 });
const askNode = (binary, request) => JSON.parse(run(binary, [PROBE], JSON.stringify(request)));
const unique = (items) => [...new Set(items)].sort();

/** The names that any of the answers has, by owner. Loading `domain`, as `repl` does, changes other modules, so both go last. */
function unite(answers) {
  const owners = inLoadOrder(unique(answers.flatMap(Object.keys)));
  return Object.fromEntries(owners.map((owner) => [owner, unique(answers.flatMap((answer) => answer[owner] ?? []))]));
}

function inLoadOrder(owners) {
  const rank = (owner) => owner.startsWith('node:') + /^node:(domain|repl)/.test(owner);
  return owners.sort((a, b) => rank(a) - rank(b));
}

function moduleNames(binaries) {
  const listed = binaries.flatMap((binary) => JSON.parse(run(binary, ['-p', 'JSON.stringify(module.constructor.builtinModules)'])));
  return unique(listed.map((name) => name.replace('node:', '')).filter((name) => !/^(v8|node-inspect|internal)\//.test(name)));
}

async function openPage(model, port) {
  const browser = await launchBrowser(model);
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${port}/`);
  const ask = async (request) => JSON.parse(await page.evaluate(`(${probe})(${JSON.stringify(request)})`));
  return { ask, version: await browser.version(), close: () => browser.close() };
}

/** For a major that is not installed: what its neighbours agree on, and the rest as unsure. */
function between(older, newer) {
  return Object.fromEntries(Object.keys(older).map((owner) => {
    const names = unique([older[owner], newer[owner]].flatMap(Object.keys));
    const isSure = (name) => Object.hasOwn(older[owner], name) && Object.hasOwn(newer[owner], name);
    return [owner, Object.fromEntries(names.map((name) => [name, isSure(name) ? older[owner][name] : 'VALUE | UNSURE']))];
  }));
}

/** One answer for each model, in the order of the model table. */
async function survey(binaries, pages) {
  const modules = moduleNames(binaries);
  const prefixed = inLoadOrder(modules.map((name) => `node:${name}`));
  const found = binaries.map((binary) => askNode(binary, { modules: prefixed }));
  const roots = `^(${[...BROWSER_ROOTS, ...unite(found)['']].join('|')})$`;
  for (const page of pages) found.push(await page.ask({ roots }));
  const names = unite(found);
  const specifiers = [...modules, ...prefixed];
  const nodes = binaries.map((binary) => ({ ...askNode(binary, { names }), ...askNode(binary, { specifiers }) }));
  const [chrome, firefox] = await Promise.all(pages.map((page) => page.ask({ names })));
  return [...nodes.map((answer, i) => (isInstalled(MAJORS[i]) ? answer : between(answer, nodes[i + 1]))), chrome, firefox, chrome];
}

/** Groups an owner's members by their flags and by the models that have them so. */
function rowsOf(owner, answers) {
  const members = answers.map((answer) => new Map(Object.entries(answer[owner] ?? {})));
  const rows = new Map();
  for (const name of unique(members.flatMap((map) => [...map.keys()]))) {
    const variants = unique(members.map((map) => map.get(name)).filter(Boolean));
    for (const flags of variants) {
      const mask = members.reduce((bits, map, i) => (map.get(name) === flags ? bits | (1 << i) : bits), 0);
      const key = `0x${mask.toString(16).padStart(5, '0')}, ${flags}${variants.length > 1 ? ' | VARIES' : ''}`;
      rows.set(key, `${rows.get(key) ?? ''}${name} `);
    }
  }
  return [...rows.keys()].sort().map((key) => {
    const lines = rows.get(key).match(new RegExp(`.{1,${LINE_WIDTH}} `, 'g'));
    return `{"${owner}", ${key}, "${lines.join('"\n    "')}"},\n`;
  });
}

function writeTable(file, owners, answers, versions) {
  const header = `/* Generated by tests/oracle/surface.mjs from what these runtimes have. table.h explains the rows.\n * ${versions.join(' ')} */\n`;
  writeFileSync(new URL(`../../loop/models/surface/${file}`, import.meta.url), header + owners.flatMap((owner) => rowsOf(owner, answers)).join(''));
}

const binaries = MAJORS.map((major) => binaryOf(isInstalled(major) ? major : major - 1));
const server = createServer((_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<!doctype html>'));
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
const pages = [];
try {
  for (const model of BROWSERS) pages.push(await openPage(model, server.address().port));
  const answers = await survey(binaries, pages);
  const versions = [...unique(binaries.map((binary) => run(binary, ['-v']).trim())), ...pages.map((page) => page.version)];
  const owners = unique(answers.flatMap(Object.keys));
  writeTable('globals.def', owners.filter((owner) => !owner.startsWith('node:')), answers, versions);
  writeTable('modules.def', owners.filter((owner) => owner.startsWith('node:')), answers, versions);
} finally {
  await Promise.all(pages.map((page) => page.close()));
  server.close();
}
