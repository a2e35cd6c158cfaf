// about: during page load, the first idle period may come after a task that is delayed by more than a frame
// hosts: browser
// order: racy
scheduler.postTask(() => console.log('delayed'), { delay: 25 });
scheduler.postTask(() => requestIdleCallback(() => console.log('idle')));
