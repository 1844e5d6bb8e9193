/* Strings, all of them UTF-8. */
#ifndef SASH_BASE_TEXT_H_INCLUDED
#define SASH_BASE_TEXT_H_INCLUDED

#include "base/array.h"
#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_INVALID = 0xFFFD };

/* Reads a character and steps past it. A byte that starts none gives UTF8_INVALID. */
uint32_t sash_utf8_next(const char **text);
int sash_utf8_write(char *out, uint32_t character); /* returns its length, at most 4 */
bool sash_utf8_valid(const char *text);
void sash_utf8_mend(char *text); /* turns each byte that starts none into '?' */

uint64_t sash_text_hash(const char *text);
char *sash_text_copy(const char *text); /* the caller frees it */

/* Text being built. `items` ends in a NUL, which `count` leaves out. */
typedef ARRAY(char) TextBuffer;
PRINTF_LIKE(2) void sash_text_append(TextBuffer *buffer, const char *format, ...);

#endif
