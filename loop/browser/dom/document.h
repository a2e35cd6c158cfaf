/* The page's document. */
#pragma once

#include "loop/browser/dom/members.h"
#include "loop/browser/page.h"

extern const Interface DOCUMENT_INTERFACE;
extern const Interface HTML_DOCUMENT_INTERFACE;

/* Builds it from the program's `html` on first use. */
Node *document_of(Page *page);

/* NULL if there is none. */
Node *document_element(const Node *document);

/* Its "head" or its "body", or NULL. */
Node *document_section(const Node *document, const char *tag);
