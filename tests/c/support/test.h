/* cmocka, with tests that enlist themselves: a file of TEST()s is a whole test program. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* The product's `fail` fills an Error. Tests stop with test_fail. */
#undef fail

void test_enlist(const char *name, CMUnitTestFunction run);
_Noreturn void test_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
void assert_contains(const char *text, const char *part);

#define TEST(name)                                                                                 \
    static void name(void **unused);                                                               \
    __attribute__((constructor)) static void enlist_##name(void)                                   \
    {                                                                                              \
        test_enlist(#name, name);                                                                  \
    }                                                                                              \
    static void name(void **unused)
