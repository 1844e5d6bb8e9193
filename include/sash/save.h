/* Saves: named values in a named slot, committed all or nothing.
 *
 *     SashSave *save = sash_save_open("progress");
 *     sash_save_set_int(save, "coins", sash_save_int(save, "coins", 0) + 1);
 *     sash_save_commit(save);
 *     sash_save_close(save);
 *
 * A slot is a JSON file in SashConfig.save_folder, or in the user's Saved Games under the title. */
#ifndef SASH_SAVE_H_INCLUDED
#define SASH_SAVE_H_INCLUDED

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SashSave SashSave;

/* Empty if new. A damaged slot gives its previous commit; NULL if neither can be read. The name is
 * any that a file may have, of up to 64 characters. */
SashSave *sash_save_open(const char *slot);
bool sash_save_recovered(const SashSave *save); /* it is that previous commit */
bool sash_save_commit(SashSave *save);          /* a failure leaves the slot as it was */
void sash_save_close(SashSave *save);           /* drops what was not committed */

bool sash_save_set_int(SashSave *save, const char *key, int64_t value);
bool sash_save_set_float(SashSave *save, const char *key, double value); /* finite */
bool sash_save_set_bool(SashSave *save, const char *key, bool value);
bool sash_save_set_text(SashSave *save, const char *key, const char *value); /* UTF-8 */
bool sash_save_set_bytes(SashSave *save, const char *key, const void *bytes, size_t size);
void sash_save_remove(SashSave *save, const char *key);

/* A missing key gives the fallback. So does one of another type, with a message, but an int may be
 * read as a float. Text and bytes are valid until that key is set again or the save is closed. */
bool sash_save_has(const SashSave *save, const char *key);
int64_t sash_save_int(const SashSave *save, const char *key, int64_t fallback);
double sash_save_float(const SashSave *save, const char *key, double fallback);
bool sash_save_bool(const SashSave *save, const char *key, bool fallback);
const char *sash_save_text(const SashSave *save, const char *key, const char *fallback);
const void *sash_save_bytes(const SashSave *save, const char *key, size_t *size); /* NULL: none */

/* Returns how many slots there are, or -1, and writes the first `capacity` names, in order. They
 * are valid until the next call. */
int sash_save_slots(const char **found, int capacity);
bool sash_save_delete(const char *slot); /* true also if there was none; refuses a newer one */
const char *sash_save_folder(void);      /* to show to the player; "" if there is none */

#ifdef __cplusplus
}
#endif

#endif
