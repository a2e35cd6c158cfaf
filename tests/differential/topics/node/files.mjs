// Files and standard output. Each statement has a path of its own, so only the deliveries race.
const fs = "require('fs')";
const code = 'e && e.code';
const fresh = (g) => `'${g.name('file')}'`;
const existing = (g) => `((path) => (${fs}.writeFileSync(path, 'text'), path))(${fresh(g)})`;
const call = (g, path) =>
  g.pick(`readFile(${path}, 'utf8'`, `appendFile(${path}, 'x'`, `stat(${path}`, `truncate(${path}, 1`, `readdir(${path}`, "readFile('none'");

export const statements = [
  { make: (g) => g.code`${fs}.${call(g, existing(g))}, (e) => {${g.block('called', code)}});` },
  { make: (g) => g.code`${fs}.promises.${call(g, existing(g))}).then(() => null, (e) => e).then((e) => {${g.block('settled', code)}});` },
  { make: (g) => g.code`${fs}.createReadStream(${existing(g)}).resume().on('${g.pick('open', 'data', 'end', 'close')}', () => {${g.block('read')}});` },
  { make: (g) => g.code`${fs}.createWriteStream(${fresh(g)}).on('${g.pick('ready', 'finish', 'close')}', () => {${g.block('wrote')}}).end('x');` },
  { make: (g) => g.code`${fs}.promises.${g.pick('stat', 'readFile', 'truncate')}({}).catch((e) => {${g.block('refused', code)}});` },
  { weight: 2, make: (g) => g.code`process.stdout.write('${g.name('out')}\\n', () => {${g.block('flushed')}});` },
];
