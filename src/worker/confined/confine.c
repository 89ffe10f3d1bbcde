#include "worker/confined/confine.h"

#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <sched.h>
#include <seccomp.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

#include "base/memory.h"

/* Where a trapped system call has its arguments and wants its result. */
#if defined(__x86_64__)
#define ARGUMENT(machine, index) ((machine)->gregs[(int[]){ REG_RDI, REG_RSI, REG_RDX }[index]])
#define SET_RESULT(machine, value) ((machine)->gregs[REG_RAX] = (value))
#elif defined(__aarch64__)
#define ARGUMENT(machine, index) ((machine)->regs[index])
#define SET_RESULT(machine, value) ((machine)->regs[0] = (unsigned long long)(value))
#else
#error "Workers can be confined only on x86-64 and arm64."
#endif

enum { NICENESS = 5 }; /* so that moves come before pictures */

typedef struct {
    char *path;
    int fd;
} KeptFile;

/* For a signal handler, and unchanged once that can run. */
static ARRAY(KeptFile) kept_files;

void confine_begin(void)
{
    closefrom(STDERR_FILENO + 1);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
    /* Each further arena would reserve address space, which is what the memory limit counts. */
    mallopt(M_ARENA_MAX, 1);
}

void confine_keep_readable(const char *path)
{
    int fd = open(path, O_RDONLY);
    if (fd >= 0)
        array_push(&kept_files, (KeptFile){ memory_copy_text(path), fd });
}

/* Its descriptor, or -1. */
static int find_kept(const char *path)
{
    for (size_t i = 0; i < kept_files.count; i++) {
        if (strcmp(kept_files.items[i].path, path) == 0)
            return kept_files.items[i].fd;
    }
    return -1;
}

static const char *path_at(long argument)
{
    return (const char *)argument; /* NOLINT(performance-no-int-to-ptr) */
}

/* Negative for a refusal. */
static long answer_call(int call, long first, long second, long third)
{
    /* This is the C library's fstat, but it can also take a path, which a filter cannot read. */
    if (call == SCMP_SYS(newfstatat))
        return *path_at(second) ? -1 : syscall(SYS_fstat, first, third);
    int fd = find_kept(path_at(call == SCMP_SYS(access) ? first : second));
    if (fd < 0)
        return -1;
    if (call != SCMP_SYS(openat))
        return 0;
    return (third & O_ACCMODE) == O_RDONLY && lseek(fd, 0, SEEK_SET) == 0 ? dup(fd) : -1;
}

/* Stands in for the calls that take a path. It has no more rights than the code that it serves, so
 * nothing is gained by subverting it. */
static void stand_in(int number, siginfo_t *call, void *context)
{
    mcontext_t *machine = &((ucontext_t *)context)->uc_mcontext;
    int saved = errno;
    long result = answer_call(call->si_syscall, (long)ARGUMENT(machine, 0),
                              (long)ARGUMENT(machine, 1), (long)ARGUMENT(machine, 2));
    SET_RESULT(machine, result < 0 ? -EACCES : result);
    errno = saved;
}

static bool trap_path_calls(scmp_filter_ctx filter)
{
    static const int calls[] = { SCMP_SYS(openat), SCMP_SYS(newfstatat), SCMP_SYS(access),
                                 SCMP_SYS(faccessat) };
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        /* A negative number stands for a call that this architecture lacks. */
        if (calls[i] >= 0 && seccomp_rule_add(filter, SCMP_ACT_TRAP, calls[i], 0) != 0)
            return false;
    }
    return true;
}

static bool allow_named(scmp_filter_ctx filter, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (seccomp_rule_add(filter, SCMP_ACT_ALLOW, seccomp_syscall_resolve_name(names[i]), 0))
            return false;
    }
    return true;
}

static bool allow_plain_calls(scmp_filter_ctx filter)
{
    static const char *const names[] = {
        /* Descriptors that it has. */
        "read", "pread64", "write", "writev", "lseek", "fstat", "dup", "close",
        /* Memory. The C library's qsort asks how much there is. */
        "brk", "munmap", "mremap", "madvise", "sysinfo",
        /* Its own threads and signals. */
        "futex", "set_robust_list", "rseq", "sched_yield", "sched_getaffinity", "getpid", "gettid",
        "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "sigaltstack", "restart_syscall", "exit",
        "exit_group",
        /* Time and chance. */
        "clock_gettime", "gettimeofday", "clock_nanosleep", "getrandom"
    };
    return allow_named(filter, names, COUNT_OF(names));
}

static bool allow_when(scmp_filter_ctx filter, int call, struct scmp_arg_cmp condition)
{
    return seccomp_rule_add(filter, SCMP_ACT_ALLOW, call, 1, condition) == 0;
}

static bool add_rules(scmp_filter_ctx filter)
{
    struct scmp_arg_cmp not_executable = SCMP_A2(SCMP_CMP_MASKED_EQ, PROT_EXEC, 0);
    return allow_plain_calls(filter) && allow_when(filter, SCMP_SYS(mmap), not_executable) &&
           allow_when(filter, SCMP_SYS(mprotect), not_executable) &&
           allow_when(filter, SCMP_SYS(tgkill), SCMP_A0(SCMP_CMP_EQ, (scmp_datum_t)getpid())) &&
           allow_when(filter, SCMP_SYS(clone),
                      SCMP_A0(SCMP_CMP_MASKED_EQ, CLONE_THREAD, CLONE_THREAD)) &&
           /* A filter cannot read this one's flags. Told that it is absent, callers use clone. */
           seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(clone3), 0) == 0 &&
           trap_path_calls(filter);
}

/* A pair of stream sockets is connected already, and so cannot be turned on a local service. */
static bool allow_network(scmp_filter_ctx filter)
{
    enum { SOCKET_TYPE_BITS = 0xf };
    static const char *const names[] = {
        "connect",    "shutdown",    "sendto",      "sendmmsg", "recvfrom", "getsockopt",
        "setsockopt", "getsockname", "getpeername", "poll",     "ppoll",    "uname",
    };
    static const int file_controls[] = { F_GETFL, F_SETFL, F_GETFD, F_SETFD };
    bool ok = allow_named(filter, names, COUNT_OF(names));
    for (size_t i = 0; ok && i < COUNT_OF(file_controls); i++)
        ok = allow_when(filter, SCMP_SYS(fcntl),
                        SCMP_A1(SCMP_CMP_EQ, (scmp_datum_t)file_controls[i]));
    return ok && allow_when(filter, SCMP_SYS(ioctl), SCMP_A1(SCMP_CMP_EQ, FIONREAD)) &&
           allow_when(filter, SCMP_SYS(socket), SCMP_A0(SCMP_CMP_EQ, AF_INET)) &&
           allow_when(filter, SCMP_SYS(socket), SCMP_A0(SCMP_CMP_EQ, AF_INET6)) &&
           allow_when(filter, SCMP_SYS(socketpair),
                      SCMP_A1(SCMP_CMP_MASKED_EQ, SOCKET_TYPE_BITS, SOCK_STREAM));
}

/* Other calls fail rather than kill, since libraries try many things that they can do without. */
static bool filter_calls(bool has_network)
{
    struct sigaction action = { .sa_sigaction = stand_in, .sa_flags = SA_SIGINFO };
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(EPERM));
    bool ok = filter && sigaction(SIGSYS, &action, NULL) == 0 &&
              seccomp_attr_set(filter, SCMP_FLTATR_CTL_TSYNC, 1) == 0 && add_rules(filter) &&
              (!has_network || allow_network(filter)) && seccomp_load(filter) == 0;
    seccomp_release(filter);
    return ok;
}

static bool lower_limit(__rlimit_resource_t resource, rlim_t most)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return false;
    limit.rlim_cur = limit.rlim_max = most < limit.rlim_max ? most : limit.rlim_max;
    return setrlimit(resource, &limit) == 0;
}

bool confine(Confinement confinement)
{
    return lower_limit(RLIMIT_AS, confinement.memory_bytes) &&
           lower_limit(RLIMIT_CPU, confinement.cpu_seconds) && lower_limit(RLIMIT_CORE, 0) &&
           filter_calls(confinement.has_network);
}
