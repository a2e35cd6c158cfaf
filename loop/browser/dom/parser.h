/* The page's parser. It adds the nodes of the program's `html` to the document a stretch at a time, and then
 * the element of the program's own script. Markup that does not begin as a whole page does is the body's. */
#pragma once

#include "loop/browser/dom/node.h"

typedef struct Parser Parser;

typedef struct {
    enum { STOP_END, STOP_SCRIPT, STOP_MAIN_SCRIPT, STOP_STYLE_SHEET } kind;
    Node *element;
    Position start; /* of a script's text */
} ParserStop;

Parser *parser_new(Run *run, Node *document);

/* Goes on to the end of the next element that loads or runs something. Not to be called after STOP_END. */
ParserStop parser_advance(Parser *parser);

/* Whether a script lies ahead. */
bool parser_has_scripts(const Parser *parser);

/* A fragment with the nodes that the markup gives inside an element whose tag is `context`. */
Node *parser_build_fragment(Run *run, Text context, Text markup);
