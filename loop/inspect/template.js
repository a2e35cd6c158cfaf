// Format strings, as both Node and browsers read them.

/** @typedef {Record<string, ((value: any) => string) | undefined>} Specifiers */

/**
 * Fills the first argument's specifiers from the next ones, and joins on the rest.
 * @param {any[]} args
 * @param {() => Specifiers} getSpecifiers by letter
 * @param {(value: unknown) => string} showRest
 */
function fillTemplate(args, getSpecifiers, showRest) {
  if (args.length === 0) return '';
  const template = args[0];
  let next = 1;
  let text = '';
  if (typeof template === 'string' && args.length > 1) {
    let copied = 0;
    let specifiers;
    for (let at = template.indexOf('%'); at >= 0; at = template.indexOf('%', at + 2)) {
      const convert = next < args.length && (specifiers ??= getSpecifiers())[template[at + 1]];
      if (!convert && template[at + 1] !== '%') continue;
      text += template.slice(copied, at) + (convert ? convert(args[next++]) : '%');
      copied = at + 2;
    }
    text += template.slice(copied);
  } else {
    text = typeof template === 'string' && args.length === 1 ? template : showRest(template);
  }
  while (next < args.length) text += ` ${showRest(args[next++])}`;
  return text;
}

exports.fillTemplate = fillTemplate;
