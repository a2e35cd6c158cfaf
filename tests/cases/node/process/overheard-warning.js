// about: a warning is printed with console.error, even if the program has replaced that
// hosts: node
// order: fixed
console.error = (text) => console.log(text.replace(/\d+/, 'PID').replace(/\s/g, '_'));
process.emitWarning('low on tea', { code: 'TEA', detail: 'buy more' });
process.emitWarning('out of tea');
