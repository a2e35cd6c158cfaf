// about: marks and measures are kept by time, and a measure needs marks that exist
// hosts: browser
// order: fixed
const show = (entries) => console.log(entries.map((e) => `${e.entryType} ${e.name} ${e.startTime} ${e.duration}`).join());
const detail = { n: 1 };
const late = performance.mark('late', { startTime: 30, detail });
performance.mark('early', { startTime: 10 });
console.log(String(late), late.detail === detail, late.detail.n);
show([performance.measure('span', 'early', 'late'), performance.measure('tail', { end: 'late', duration: 5 })]);
show(performance.getEntriesByType('mark'));
performance.clearMarks('early');
show(performance.getEntriesByName('span'));
for (const args of [['early'], [5], [{ duration: 1 }], [{ start: -1 }], [{ start: 1 }, 'late']]) {
  try {
    performance.measure('bad', ...args);
  } catch (error) {
    console.log(error.name, error.name === 'SyntaxError' ? error.message : '');
  }
}
