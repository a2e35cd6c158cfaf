// about: a module that throws before any await, against its own microtasks
// hosts: browser
// order: fixed
addEventListener('error', (event) => console.log('error event', event.error.message));
addEventListener('unhandledrejection', () => console.log('unhandled'));
Promise.resolve().then(() => console.log('then 1')).then(() => console.log('then 2')).then(() => console.log('then 3'));
throw new Error('module');
