/* HTML's elements: which interface a tag has, and which tags and attributes are refused. */
#pragma once

#include "loop/browser/dom/members.h"

extern const Interface HTML_ELEMENT_INTERFACE;

/* Its subclasses in turn, then NULL. */
const Interface *html_interface_at(size_t index);

/* Both end the run as unsupported where the page would go on to load or run something. */
Node *html_new_element(Run *run, Text tag);
void html_set_attribute(Run *run, Node *element, Text name, Text value);

/* Whether the text can name an element or an attribute. */
bool html_is_name(Text name);
