// Browsers slow down timers that are nested deeply. Try model=chrome and watch the time of each line.
//
// The first few zero delays cost nothing. From then on each becomes 4 ms.
function nest(depth) {
  console.log('depth', depth);
  if (depth < 10) setTimeout(nest, 0, depth + 1);
}

setTimeout(nest, 0, 1);
