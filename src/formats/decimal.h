/* Numbers in text, as JSON writes them. The C locale plays no part. */
#ifndef SASH_FORMATS_DECIMAL_H_INCLUDED
#define SASH_FORMATS_DECIMAL_H_INCLUDED

/* Returns where the number ends, or NULL if there is none. One that is too large is infinite. */
const char *sash_decimal_read(const char *text, double *number);

#endif
