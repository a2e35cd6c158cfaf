#include "api/task_ops.h"

#define NODE(javascript) .code[HOST_NODE] = javascript
#define BROWSER(javascript) .code[HOST_BROWSER] = javascript
#define BOTH(javascript) NODE(javascript), BROWSER(javascript)

const TaskOp task_ops[TASK_OP_COUNT] = {
    {"log", BOTH("console.log($0);"), .arguments = {{"text", ARGUMENT_TEXT, NULL}}},
    {"busy", BOTH("for (const end = Date.now() + $0; Date.now() < end;);"),
     .arguments = {{"ms", ARGUMENT_MILLISECONDS, NULL}}},
    {"throw", BOTH("throw new Error($0);"), .arguments = {{"text", ARGUMENT_TEXT, "thrown"}}},

    {"setTimeout", BOTH("setTimeout(() => {$* }, $0);"),
     .arguments = {{"delay", ARGUMENT_MILLISECONDS, "0"}}},
    {"setInterval",
     BOTH("{ let left = $1; const id = setInterval(() => { if (--left === 0) clearInterval(id);$* }, $0); }"),
     .arguments = {{"delay", ARGUMENT_MILLISECONDS, "0"}, {"times", ARGUMENT_COUNT, "3"}}},
    {"setImmediate", NODE("setImmediate(() => {$* });")},
    {"script", BOTH("{$* }"), .role = OP_SCRIPT},
    {"io", NODE("require('fs').readFile(__filename, () => {$* });"),
     BROWSER("fetch('io').then(() => {$* });")},
    /* The socket is destroyed before it connects, which leaves only its handle to close. */
    {"close", NODE("require('net').connect(1, '127.0.0.1').on('close', () => {$* }).destroy();")},
    {"domEvent", BROWSER("document.getElementById('task-$n').addEventListener('click', () => {$* });"),
     .arguments = {{"at", ARGUMENT_MILLISECONDS, "100"}}, .role = OP_USER_EVENT},
    {"requestAnimationFrame", BROWSER("requestAnimationFrame(() => {$* });")},
    {"postMessage",
     BROWSER("{ const id = window.posted = (window.posted || 0) + 1; "
             "window.addEventListener('message', function listener(event) { if (event.data !== id) return; "
             "window.removeEventListener('message', listener);$* }); window.postMessage(id, '*'); }")},
    {"messageChannel",
     NODE("{ const { port1, port2 } = new (require('worker_threads').MessageChannel)(); "
          "port1.once('message', () => {$* }); port2.postMessage(0); }"),
     BROWSER("{ const { port1, port2 } = new MessageChannel(); port1.onmessage = () => {$* }; "
             "port2.postMessage(0); }")},

    {"promise", BOTH("Promise.resolve().then(() => {$* });")},
    {"await", BOTH("(async () => { await Promise.resolve();$* })();")},
    {"queueMicrotask", BOTH("queueMicrotask(() => {$* });")},
    {"nextTick", NODE("process.nextTick(() => {$* });")},
    {"mutationObserver",
     BROWSER("{ const node = document.createElement('div'); new MutationObserver(() => {$* })"
             ".observe(node, { attributes: true }); node.setAttribute('title', ''); }")},
};
