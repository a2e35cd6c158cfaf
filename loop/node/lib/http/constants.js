// The names that HTTP defines.
const traits = require('native:traits');

/** The reason phrases, as runs of consecutive codes. */
const PHRASES = {
  100: 'Continue|Switching Protocols|Processing|Early Hints',
  200:
    'OK|Created|Accepted|Non-Authoritative Information|No Content|Reset Content|Partial Content|Multi-Status|' +
    'Already Reported',
  226: 'IM Used',
  300: 'Multiple Choices|Moved Permanently|Found|See Other|Not Modified|Use Proxy',
  307: 'Temporary Redirect|Permanent Redirect',
  400:
    'Bad Request|Unauthorized|Payment Required|Forbidden|Not Found|Method Not Allowed|Not Acceptable|' +
    'Proxy Authentication Required|Request Timeout|Conflict|Gone|Length Required|Precondition Failed|' +
    "Payload Too Large|URI Too Long|Unsupported Media Type|Range Not Satisfiable|Expectation Failed|I'm a Teapot",
  421: 'Misdirected Request|Unprocessable Entity|Locked|Failed Dependency',
  425: `${traits.HTTP_TOO_EARLY ? 'Too Early' : 'Unordered Collection'}|Upgrade Required`,
  428: 'Precondition Required|Too Many Requests',
  431: 'Request Header Fields Too Large',
  451: 'Unavailable For Legal Reasons',
  500:
    'Internal Server Error|Not Implemented|Bad Gateway|Service Unavailable|Gateway Timeout|' +
    'HTTP Version Not Supported|Variant Also Negotiates|Insufficient Storage|Loop Detected|' +
    'Bandwidth Limit Exceeded|Not Extended|Network Authentication Required',
};

/** @type {Record<number, string>} */
const STATUS_CODES = {};
for (const [first, run] of Object.entries(PHRASES)) {
  run.split('|').forEach((phrase, index) => (STATUS_CODES[Number(first) + index] = phrase));
}

const METHODS = (
  'ACL BIND CHECKOUT CONNECT COPY DELETE GET HEAD LINK LOCK M-SEARCH MERGE MKACTIVITY MKCALENDAR MKCOL MOVE NOTIFY ' +
  `OPTIONS PATCH POST ${traits.HTTP_HAS_PRI ? 'PRI ' : ''}PROPFIND PROPPATCH PURGE PUT ` +
  `${traits.HTTP_HAS_QUERY ? 'QUERY ' : ''}REBIND REPORT SEARCH SOURCE SUBSCRIBE TRACE UNBIND UNLINK UNLOCK UNSUBSCRIBE`
).split(' ');

const MAX_HEADER_SIZE = traits.HTTP_SMALL_HEADS ? 8192 : 16384;

/** @type {(status: number) => boolean} */
const statusForbidsBody = (status) => status < 200 || status === 204 || status === 304;

module.exports = { MAX_HEADER_SIZE, METHODS, STATUS_CODES, statusForbidsBody };
