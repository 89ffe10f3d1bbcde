#include "support/test.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TESTS_MAX = 200 };

static struct CMUnitTest tests[TESTS_MAX];
static size_t test_count;

void test_enlist(const char *name, CMUnitTestFunction run)
{
    if (test_count == TESTS_MAX)
        abort();
    tests[test_count++] = (struct CMUnitTest){ .name = name, .test_func = run };
}

void test_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    _fail(__FILE__, __LINE__);
    abort();
}

void assert_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        test_fail("\"%s\" is not in \"%s\"", part, text ? text : "(nothing)");
}

int main(int argc, char **argv)
{
    if (sodium_init() < 0 || test_count == 0)
        return 1;
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return _cmocka_run_group_tests(argv[0], tests, test_count, NULL, NULL) != 0;
}
