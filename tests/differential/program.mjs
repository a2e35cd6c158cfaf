// Seeded random programs, as trees of statements that can be made smaller.
import { readdirSync } from 'node:fs';
import { hostOf } from '../oracle/real.mjs';
import { randomOf } from './random.mjs';

const DEEPEST = 4;

/**
 * A file in topics/node, topics/browser or topics/shared exports `statements`, a list of
 * `{ weight = 1, since = 0, make(g) }`, and may export `request`, which is merged into each program's.
 */
export async function loadTopics(host) {
  const topics = [];
  for (const folder of ['shared', host].map((name) => new URL(`topics/${name}/`, import.meta.url))) {
    for (const file of readdirSync(folder).sort()) topics.push({ name: file.replace('.mjs', ''), ...await import(new URL(file, folder)) });
  }
  return topics;
}

/** What a topic makes its statements with. */
class Generator {
  #count = 0;
  #depth = 0;
  #made = 0;
  #budget;
  statements = [];

  constructor(seed, model) {
    this.below = randomOf(seed);
    this.model = model;
    this.major = hostOf(model) === 'node' ? Number(model.slice(4)) : Infinity;
    this.#budget = 4 + this.below(14);
  }

  pick(...options) {
    return options[this.below(options.length)];
  }

  /** Whether the statement that is being made is the program's first. */
  get isFirst() {
    return this.#made === 1;
  }

  /** A name or label that is new in this program. */
  name(stem) {
    return `${stem}${++this.#count}`;
  }

  /** A statement that prints a new label, and the values of the given expressions. */
  log(stem, ...expressions) {
    return `console.log(${[`'${this.name(stem)}'`, ...expressions].join(', ')});`;
  }

  /** A tagged template that makes a statement of text and blocks. */
  code(texts, ...values) {
    return { parts: texts.flatMap((text, i) => (i < values.length ? [text, Array.isArray(values[i]) ? values[i] : String(values[i])] : [text])) };
  }

  /** The body of a callback: a log, as `log` makes it, and random statements. */
  block(stem, ...expressions) {
    const first = { parts: [this.log(stem, ...expressions)] };
    return [first, ...this.some(this.#depth < DEEPEST ? this.pick(0, 0, 1, 1, 2, 3) : 0)];
  }

  some(count) {
    const made = [];
    this.#depth++;
    while (made.length < count && this.#budget-- > 0) {
      this.#made++;
      made.push(this.pick(...this.statements).make(this));
    }
    this.#depth--;
    return made;
  }
}

/** Each program draws on the shared topics and a few of the others, so that those meet often. */
export function generate(seed, model, topics) {
  const g = new Generator(seed, model);
  const chosen = new Set([...topics.filter((topic) => topic.always), g.pick(...topics), g.pick(...topics)]);
  g.statements = [...chosen].flatMap((topic) => topic.statements)
    .filter(({ since = 0 }) => since <= g.major)
    .flatMap((statement) => Array(statement.weight ?? 1).fill(statement));
  const request = {};
  for (const { request: { files, html, events } = {} } of chosen) {
    if (files) request.files = { ...request.files, ...files };
    if (html) request.html = (request.html ?? '') + html;
    if (events) request.events = [...request.events ?? [], ...events];
  }
  return { tree: g.some(2 + g.below(5)), request };
}

export function render(block, indent = '') {
  const renderPart = (part) => (typeof part === 'string' ? part.replace(/\n\s*/g, `\n${indent}`) : `\n${render(part, `${indent}  `)}${indent}`);
  return block.map(({ parts }) => `${indent}${parts.map(renderPart).join('')}\n`).join('');
}

/** Every tree that is one step smaller: a statement dropped, or replaced by one of its blocks. */
export function* smaller(block) {
  for (const [i, { parts }] of block.entries()) {
    const withInstead = (...statements) => [...block.slice(0, i), ...statements, ...block.slice(i + 1)];
    yield withInstead();
    for (const [j, part] of parts.entries()) {
      if (typeof part === 'string') continue;
      if (part.length > 1) yield withInstead(...part.slice(1));
      for (const inner of smaller(part)) yield withInstead({ parts: parts.map((old, k) => (k === j ? inner : old)) });
    }
  }
}
