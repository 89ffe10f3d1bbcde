/* Linked into the server that runs under ThreadSanitizer. libuv closes descriptors with a bare
 * system call, which the sanitizer does not see, so it would take the next thread that is given the
 * same number for a race. This stands in for the C library's syscall(), and shows it each close. */
#include <dlfcn.h>
#include <stdarg.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { ARGUMENTS_MAX = 6 };

static long (*real_syscall)(long number, ...);

__attribute__((constructor)) static void find_real_syscall(void)
{
    *(void **)&real_syscall = dlsym(RTLD_NEXT, "syscall");
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): its own are reserved. */
long syscall(long number, ...)
{
    long given[ARGUMENTS_MAX];
    va_list arguments;
    va_start(arguments, number);
    for (int i = 0; i < ARGUMENTS_MAX; i++)
        given[i] = va_arg(arguments, long);
    va_end(arguments);
    if (number == SYS_close)
        return close((int)given[0]);
    return real_syscall(number, given[0], given[1], given[2], given[3], given[4], given[5]);
}
