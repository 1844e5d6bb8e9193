/* What went wrong.
 *
 * A call that fails changes nothing, and returns false, NULL or -1 if it returns anything. Its
 * message names the cause and the remedy, and also goes to stderr and the debugger: once, however
 * often it repeats. */
#ifndef SASH_ERROR_H_INCLUDED
#define SASH_ERROR_H_INCLUDED

#ifdef __cplusplus
extern "C" {
#endif

const char *sash_last_error(void); /* UTF-8, never NULL; a success does not clear it */

#ifdef __cplusplus
}
#endif

#endif
