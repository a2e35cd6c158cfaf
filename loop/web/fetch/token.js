/** Whether the text can be a method or the name of a header. @param {string} text */
const isToken = (text) => /^[\w!#$%&'*+.^`|~-]+$/.test(text);

module.exports = { isToken };
