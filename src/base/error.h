/* The one error path. A message reads "where: what is wrong. What to do." */
#ifndef SASH_BASE_ERROR_H_INCLUDED
#define SASH_BASE_ERROR_H_INCLUDED

#include "base/compiler.h"

#include <sash/error.h>

#include <stdbool.h>

/* Sets sash_last_error(), which may be among the arguments, and logs it. Returns false. */
PRINTF_LIKE(1) bool sash_fail(const char *format, ...);

/* For the NULL that an earlier failed call gave. `noun` is "object", "scene" or the like. */
bool sash_fail_null(const char *function, const char *noun);

unsigned sash_error_count(void); /* of failures so far, to tell whether a callback had one */
void sash_error_forget_logged(void);

#endif
