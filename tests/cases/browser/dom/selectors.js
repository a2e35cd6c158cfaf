// about: simple selectors, combinators and lists find the first match in document order
// hosts: browser
// order: fixed
// request: {"html": "<div id=a class=\"x  y\"><p id=b>1</p> <p id=c data-k=\"v w\"><b id=d></b></p></div><ul id=e><li id=f><li id=g class=y></ul>"}
const selectors = ['P', '.y', 'li.y', '.x.y', 'div b', 'div > b', '#a>p>b', 'p + p', 'div ~ ul li + *', 'li, p', '[data-k]',
  '[data-k="v w"]', '[data-k~=w]', '[DATA-K=v]', ' ul ', '#A', '', '#1', 'p >', 'p,', '> p', 'p..x'];
for (const selector of selectors) {
  try {
    console.log(selector, document.querySelector(selector)?.id);
  } catch (error) {
    console.log(selector, error.name, error instanceof DOMException);
  }
}
const inner = document.getElementById('d');
console.log(inner.closest('div').id, inner.matches('p b'), inner.matches('p'), window.c.querySelector('div b') === inner);
