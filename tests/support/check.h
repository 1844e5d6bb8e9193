/* The test harness.
 *
 *     TEST(named_for_the_behaviour) { CHECK_INT(1 + 1, 2); }
 *
 * A failed check ends its test. After each test Sash is shut down, and must have freed everything.
 */
#ifndef SASH_TESTS_SUPPORT_CHECK_H_INCLUDED
#define SASH_TESTS_SUPPORT_CHECK_H_INCLUDED

#include <sash/sash.h>

#include <stdbool.h>

void test_register(const char *file, const char *name, void (*run)(void));

#ifdef _MSC_VER
#pragma section(".CRT$XCU", read)
#define BEFORE_MAIN(function)                                                     \
    static void function(void);                                                   \
    __declspec(allocate(".CRT$XCU")) void (*function##_pointer)(void) = function; \
    static void function(void)
#else
#define BEFORE_MAIN(function) __attribute__((constructor)) static void function(void)
#endif

#define TEST(name)                            \
    static void name(void);                   \
    BEFORE_MAIN(register_##name)              \
    {                                         \
        test_register(__FILE__, #name, name); \
    }                                         \
    static void name(void)

#define HERE(what) __FILE__, __LINE__, #what
#define CHECK(condition) ((condition) ? (void)0 : check_fail(HERE(condition), "is false"))
#define CHECK_INT(actual, expected) \
    check_near(HERE(actual), (double)(actual), (double)(expected), 0)
#define CHECK_NEAR(actual, expected, within) check_near(HERE(actual), actual, expected, within)
#define CHECK_VEC(actual, x, y) check_vec(HERE(actual), actual, x, y, 0)
#define CHECK_VEC_NEAR(actual, x, y, within) check_vec(HERE(actual), actual, x, y, within)
#define CHECK_TEXT(actual, expected) check_text(HERE(actual), actual, expected)
/* The last error holds these words, and has come since the last such check. */
#define CHECK_ERROR(words) check_error(HERE(sash_last_error()), words)

_Noreturn void check_fail(const char *file, int line, const char *what, const char *format, ...);
void check_near(const char *file, int line, const char *what, double actual, double expected,
                double within);
void check_vec(const char *file, int line, const char *what, SashVec2 actual, double x, double y,
               double within);
void check_text(const char *file, int line, const char *what, const char *actual,
                const char *expected);
void check_error(const char *file, int line, const char *what, const char *words);

void test_context(const char *format, ...); /* shown with a failure: the seed, or the case */

#endif
