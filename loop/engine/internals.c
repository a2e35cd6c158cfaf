/* QuickJS-ng itself, with some of its calls led to the functions in internals/. Those are included rather
 * than linked because they need the engine's private types. */
#include "loop/engine/internals.h"

#include "loop/engine/internals/hooks.inc"

#include <quickjs.c>

#include "loop/engine/internals/state.inc"

#include "loop/engine/internals/expression.inc"
#include "loop/engine/internals/lines.inc"
#include "loop/engine/internals/promises.inc"

#include "loop/engine/internals/faults.inc"
#include "loop/engine/internals/faults_bytecode.inc"
#include "loop/engine/internals/faults_parser.inc"

#include "loop/engine/internals/collections.inc"
#include "loop/engine/internals/compile.inc"
#include "loop/engine/internals/iteration.inc"
#include "loop/engine/internals/jobs.inc"
#include "loop/engine/internals/members.inc"
#include "loop/engine/internals/memory.inc"
#include "loop/engine/internals/modules.inc"
#include "loop/engine/internals/numbers.inc"
#include "loop/engine/internals/objects.inc"
#include "loop/engine/internals/scopes.inc"
#include "loop/engine/internals/sort.inc"
#include "loop/engine/internals/stack.inc"
#include "loop/engine/internals/syntax.inc"

#include "loop/engine/internals/block_functions.inc"

#include "loop/engine/internals/inspection.inc"
