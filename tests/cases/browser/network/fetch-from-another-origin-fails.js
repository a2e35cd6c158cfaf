// about: a request to another origin rejects with the browser's TypeError
// hosts: browser
// order: fixed
fetch('missing')
  .then((response) => fetch(response.url.replace('http:', 'https:')))
  .catch((error) => console.log(error.name, error.message));
