/* Changing a tree. ptxk_write then gives the text, with all that was not touched as it was.

   Handles stay valid, and editing while walking is safe: a removed node stays readable, has no
   parent, and leads on to where its list went on. An edit that fails changes nothing. The first
   edit indexes the module; after it, an edit of statements or items takes constant time, and one
   within a statement takes time for that statement.

   Each call fails with PTXK_BAD_ARGUMENT if the grammar does not allow the result, and with
   PTXK_NO_MEMORY or PTXK_TOO_LARGE. */
#ifndef PTXKIT_EDIT_H
#define PTXKIT_EDIT_H

#include <ptxkit/diagnostic.h>
#include <ptxkit/types.h>

PTXK_BEGIN_DECLARATIONS

/* These put in a clone of `node`, which may be from any module. `*added`, unless NULL, is set to
   the clone. */

PTXK_API ptxk_status ptxk_insert_before(ptxk_node anchor, ptxk_node node, ptxk_node *added);
PTXK_API ptxk_status ptxk_insert_after(ptxk_node anchor, ptxk_node node, ptxk_node *added);
PTXK_API ptxk_status ptxk_replace(ptxk_node old, ptxk_node node, ptxk_node *added);

/** Adds it at the end of the list of `parent` that takes it, or as a part that `parent` lacks,
    such as the guard of an instruction. */
PTXK_API ptxk_status ptxk_append(ptxk_node parent, ptxk_node node, ptxk_node *added);

/* These do the same with PTX text, which must be just what fits there: one operand for an operand.
   Among statements or items it may be several, with comments; `*added` is then the first. Text that
   does not parse gives PTXK_INVALID, and `*errors` as in <ptxkit/constant.h>. */

PTXK_API ptxk_status ptxk_insert_text_before(ptxk_node anchor, const char *text, ptxk_node *added,
                                             ptxk_diagnostics **errors);
PTXK_API ptxk_status ptxk_insert_text_after(ptxk_node anchor, const char *text, ptxk_node *added,
                                            ptxk_diagnostics **errors);
PTXK_API ptxk_status ptxk_replace_text(ptxk_node old, const char *text, ptxk_node *added,
                                       ptxk_diagnostics **errors);
PTXK_API ptxk_status ptxk_append_text(ptxk_node parent, const char *text, ptxk_node *added,
                                      ptxk_diagnostics **errors);

/** Comments around the node stay. */
PTXK_API ptxk_status ptxk_remove(ptxk_node node);

/** A name that nothing in the module has, and that no other call has given. */
typedef struct ptxk_fresh_name {
    char text[32];
} ptxk_fresh_name;

/** For a label, or for anything else that the caller declares. */
PTXK_API ptxk_status ptxk_fresh_label(ptxk_module *module, ptxk_fresh_name *name);

/** Declares a register at the start of the body of `function`. */
PTXK_API ptxk_status ptxk_add_register(ptxk_node function, ptxk_type type, ptxk_fresh_name *name);

/** Gives a kernel, and any prototypes of it, a last parameter. */
PTXK_API ptxk_status ptxk_add_parameter(ptxk_node kernel, ptxk_type type, ptxk_fresh_name *name);

PTXK_END_DECLARATIONS

#endif
