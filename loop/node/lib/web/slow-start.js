// Loading this stands for Node compiling the megabyte of JavaScript behind fetch, which it does on first use.
require('native:run').spend(10, 35, 150);
