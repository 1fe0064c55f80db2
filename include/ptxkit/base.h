/* What all of the API shares: the version, results, texts and allocators.

   The library has no global state, and never exits, aborts or prints. A pointer argument must not
   be NULL unless its function says so. Threads may use different modules at once, or read the same
   one; a call that changes a module needs it alone. */
#ifndef PTXKIT_BASE_H
#define PTXKIT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** The release of ptxkit that these headers belong to. */
#define PTXK_RELEASE "0.1.0"

#define PTXK_API __attribute__((visibility("default")))

/* clang-format off */
#ifdef __cplusplus
#define PTXK_BEGIN_DECLARATIONS extern "C" {
#define PTXK_END_DECLARATIONS }
#else
#define PTXK_BEGIN_DECLARATIONS
#define PTXK_END_DECLARATIONS
#endif
/* clang-format on */

PTXK_BEGIN_DECLARATIONS

/** The release of the library that is linked. A static string. */
PTXK_API const char *ptxk_release(void);

/** The result of a call that can fail. */
typedef enum ptxk_status {
    PTXK_OK = 0,
    /** The PTX, or other data given, has errors. */
    PTXK_INVALID = 1,
    /** An allocation failed. Nothing has leaked, and modules are as they were. */
    PTXK_NO_MEMORY = 2,
    /** Reading or writing failed; errno tells why. */
    PTXK_IO_ERROR = 3,
    /** The texts of a module would reach 4 GiB, or a result does not fit. */
    PTXK_TOO_LARGE = 4,
    /** The call makes no sense for these arguments, such as a node of the wrong kind. */
    PTXK_BAD_ARGUMENT = 5,
} ptxk_status;

/** A static phrase for people, such as "out of memory". */
PTXK_API const char *ptxk_status_message(ptxk_status status);

/** Borrowed bytes, with no NUL after them. Print them with `"%.*s", PTXK_TEXT_ARGS(text)`. */
typedef struct ptxk_text {
    const char *data;
    size_t length;
} ptxk_text;

#define PTXK_TEXT_ARGS(text) (int)(text).length, (text).length ? (text).data : ""

/** Whether `text` is exactly the C string `string`. */
PTXK_API bool ptxk_text_is(ptxk_text text, const char *string);

/** Where memory comes from. All zero means the C library's. */
typedef struct ptxk_allocator {
    /** Like realloc: `memory` may be NULL, and is untouched if NULL is returned. `size` is
        not 0. */
    void *(*reallocate)(void *context, void *memory, size_t size);
    /** Like free. `memory` is not NULL. */
    void (*release)(void *context, void *memory);
    void *context;
} ptxk_allocator;

PTXK_END_DECLARATIONS

#endif
