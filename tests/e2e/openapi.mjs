// Holds values against the schemas of an OpenAPI document, which are closed first: an undocumented field fails.
import assert from 'node:assert/strict';
import Ajv from 'ajv/dist/2020.js';

// A component or a member of allOf is a part of some object, so only the places that use them are closed.
function close(schema, isPart = false) {
  const closed = { ...schema };
  if (schema.properties) closed.properties = mapValues(schema.properties, (property) => close(property));
  if (schema.items) closed.items = close(schema.items);
  if (schema.oneOf) closed.oneOf = schema.oneOf.map((option) => close(option));
  if (!isPart && (schema.$ref || schema.properties)) closed.unevaluatedProperties = false;
  return closed;
}

const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

export function readContract(document) {
  const ajv = new Ajv({ strictTypes: false, keywords: ['components'] });
  const schemas = mapValues(document.components.schemas, (schema) => close(schema, true));
  for (const schema of Object.values(schemas)) ajv.validateSchema(schema, true);
  const validators = new Map();

  const resolve = (node) => (node?.$ref ? node.$ref.split('/').slice(1).reduce((at, key) => at[key], document) : node);

  /** What is wrong with the value, or null. */
  function faultOf(schema, value) {
    const key = JSON.stringify(schema);
    if (!validators.has(key)) validators.set(key, ajv.compile({ ...close(schema), components: { schemas } }));
    const validate = validators.get(key);
    return validate(value) ? null : JSON.stringify(validate.errors);
  }

  /** Asserts that `responses` has the response's status, headers, type and shape. Resolves to its body. */
  async function assertDocumented(responses, response) {
    const type = response.headers.get('content-type').split(';')[0];
    const text = await response.text();
    const documented = resolve(responses[response.status]);
    assert.ok(documented?.content[type], `${response.status} as ${type} is not documented: ${text.slice(0, 300)}`);
    for (const name of Object.keys(documented.headers ?? {})) assert.ok(response.headers.has(name), name);
    const body = type.endsWith('json') ? JSON.parse(text) : text;
    assert.equal(faultOf(documented.content[type].schema, body), null);
    return body;
  }

  /** An object's properties, with those of the schemas that it extends. */
  function propertiesOf(schema) {
    const { allOf = [], properties } = resolve(schema);
    return Object.assign({}, ...allOf.map(propertiesOf), properties);
  }

  return { resolve, faultOf, assertDocumented, propertiesOf };
}
