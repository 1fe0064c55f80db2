/* Changing a tree. Handles stay valid, each edit takes constant time after the first, and an edit
   that fails changes nothing.

   The node that is put in is a clone of `node`, which may be from any module, and `*added`, unless
   NULL, is set to it. Each call fails with PTXK_BAD_ARGUMENT if the schema does not allow the
   result, and with PTXK_NO_MEMORY or PTXK_TOO_LARGE. */
#ifndef PTXKIT_EDIT_H
#define PTXKIT_EDIT_H

#include <ptxkit/handle.h>

PTXK_BEGIN_DECLARATIONS

/** Puts `node` next to `anchor`, in the list that `anchor` is in. */
PTXK_API ptxk_status ptxk_insert_before(ptxk_node anchor, ptxk_node node, ptxk_node *added);
PTXK_API ptxk_status ptxk_insert_after(ptxk_node anchor, ptxk_node node, ptxk_node *added);

PTXK_END_DECLARATIONS

#endif
