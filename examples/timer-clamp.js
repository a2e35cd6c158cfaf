// The timer clamp: nested timeouts slow down
//
// Watch the time of each line. The first few zero delays cost nothing. From then on each becomes 4 ms.
function nest(depth) {
  console.log('depth', depth);
  if (depth < 10) setTimeout(nest, 0, depth + 1);
}

setTimeout(nest, 0, 1);

// Models: chrome firefox
// Output:
// depth 1
// depth 2
// depth 3
// depth 4
// depth 5
// depth 6
// depth 7
// depth 8
// depth 9
// depth 10
