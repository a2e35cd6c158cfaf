// The module that page-loading.html imports.
export const greeting = 'load does not wait for import()';
