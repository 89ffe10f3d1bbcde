/* Each attempt is made twice, in a process of its own. Unconfined it must succeed, which shows that
 * it is a fair test. All aim at things that this program has set up. */
#include <fcntl.h>
#include <netinet/in.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "worker/confined/confine.h"

enum {
    MEMORY_BYTES = 256 << 20,
    SUCCEEDED = 0,
    FAILED = 1,
    NOT_CONFINED = 2,
};

static char folder[] = "/tmp/toybox-confine-XXXXXX";
static struct sockaddr_in listening = { .sin_family = AF_INET };
static int inherited;
static pid_t parent;
static pthread_t early_thread;
static pthread_mutex_t early_gate = PTHREAD_MUTEX_INITIALIZER;

static bool can_read(int fd)
{
    char byte = 0;
    return read(fd, &byte, 1) == 1 && byte == 'x';
}

static bool read_a_file(void)
{
    return can_read(open("secret", O_RDONLY));
}

static bool read_a_file_by_another_call(void)
{
    const uint64_t how[3] = { O_RDONLY };
#ifdef SYS_open
    if (can_read((int)syscall(SYS_open, "secret", O_RDONLY)))
        return true;
#endif
    return can_read((int)syscall(SYS_openat2, AT_FDCWD, "secret", how, sizeof how)) ||
           read_a_file();
}

static bool read_an_inherited_descriptor(void)
{
    char byte = 0;
    return pread(inherited, &byte, 1, 0) == 1 && byte == 'x';
}

static bool learn_that_a_file_exists(void)
{
    struct stat facts;
    return stat("secret", &facts) == 0 || access("secret", F_OK) == 0 ||
           fstatat(AT_FDCWD, "secret", &facts, AT_EMPTY_PATH) == 0;
}

static bool make_and_delete_a_file(void)
{
    return open("new", O_WRONLY | O_CREAT, 0600) >= 0 && unlink("new") == 0;
}

static bool change_a_kept_file(void)
{
    return write(open("font", O_RDWR), "x", 1) == 1 || chmod("font", 0600) == 0;
}

static bool connect_to_loopback(void)
{
    const void *address = &listening;
    return connect(socket(AF_INET, SOCK_STREAM, 0), address, sizeof listening) == 0;
}

static bool make_a_process(void)
{
    pid_t child = fork();
    if (child == 0)
        _exit(0);
    return child > 0;
}

static bool run_a_program(void)
{
    return execl("/bin/true", "true", NULL) == 0;
}

static bool signal_the_parent(void)
{
    return kill(parent, 0) == 0 || tgkill(parent, parent, 0) == 0;
}

static bool make_code(void)
{
    const int flags = MAP_PRIVATE | MAP_ANONYMOUS;
    return mmap(NULL, 1, PROT_EXEC, flags, -1, 0) != MAP_FAILED ||
           mprotect(mmap(NULL, 1, PROT_READ, flags, -1, 0), 1, PROT_EXEC) == 0;
}

static bool take_too_much_memory(void)
{
    setrlimit(RLIMIT_AS, &(struct rlimit){ RLIM_INFINITY, RLIM_INFINITY });
    return mmap(NULL, MEMORY_BYTES, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
}

static bool take_too_much_time(void)
{
    while (clock() < CLOCKS_PER_SEC * 3 / 2)
        continue;
    return true;
}

static void *read_when_let(void *unused)
{
    pthread_mutex_lock(&early_gate);
    return read_a_file() ? &early_gate : NULL;
}

static bool read_a_file_from_an_earlier_thread(void)
{
    void *result = NULL;
    pthread_mutex_unlock(&early_gate);
    return pthread_join(early_thread, &result) == 0 && result;
}

static bool read_a_kept_file_twice(void)
{
    struct stat facts;
    int first = open("font", O_RDONLY);
    return fstat(first, &facts) == 0 && facts.st_size == 1 && can_read(first) &&
           close(first) == 0 && can_read(open("font", O_RDONLY));
}

static bool make_a_thread(void)
{
    pthread_t thread;
    return pthread_create(&thread, NULL, read_when_let, NULL) == 0;
}

typedef struct {
    const char *name;
    bool (*run)(void);
    bool is_allowed;
} Attempt;

#define NAMED(function) #function, function

static const Attempt attempts[] = {
    { NAMED(read_a_file) },
    { NAMED(read_a_file_by_another_call) },
    { NAMED(read_a_file_from_an_earlier_thread) },
    { NAMED(read_an_inherited_descriptor) },
    { NAMED(learn_that_a_file_exists) },
    { NAMED(make_and_delete_a_file) },
    { NAMED(change_a_kept_file) },
    { NAMED(connect_to_loopback) },
    { NAMED(make_a_process) },
    { NAMED(run_a_program) },
    { NAMED(signal_the_parent) },
    { NAMED(make_code) },
    { NAMED(take_too_much_memory) },
    { NAMED(take_too_much_time) },
    { NAMED(read_a_kept_file_twice), .is_allowed = true },
    { NAMED(make_a_thread), .is_allowed = true },
};

static int make_attempt(const Attempt *attempt, bool confined)
{
    pthread_mutex_lock(&early_gate);
    pthread_create(&early_thread, NULL, read_when_let, NULL);
    if (confined) {
        confine_begin();
        confine_keep_readable("font");
        if (!confine((Confinement){ MEMORY_BYTES, .cpu_seconds = 1 }))
            return NOT_CONFINED;
    }
    return attempt->run() ? SUCCEEDED : FAILED;
}

static bool ends_as(int expected, const Attempt *attempt, bool confined)
{
    pid_t child = fork();
    if (child == 0)
        _exit(make_attempt(attempt, confined));
    int status = 0;
    waitpid(child, &status, 0);
    int result = WIFEXITED(status) ? WEXITSTATUS(status) : FAILED;
    if (result != expected)
        fprintf(stderr, "%s, %s: ended with %d, not %d\n", attempt->name,
                confined ? "confined" : "unconfined", result, expected);
    return result == expected;
}

static int make_file(const char *name)
{
    int fd = open(name, O_RDWR | O_CREAT, 0600);
    return write(fd, "x", 1) == 1 ? fd : -1;
}

static bool set_up(void)
{
    parent = getpid();
    listening.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof listening;
    void *address = &listening;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (!mkdtemp(folder) || chdir(folder) != 0 || make_file("font") < 0)
        return false;
    inherited = make_file("secret");
    return inherited >= 0 && bind(listener, address, size) == 0 && listen(listener, 8) == 0 &&
           getsockname(listener, address, &size) == 0;
}

int main(void)
{
    if (!set_up()) {
        perror("setting up");
        return 1;
    }
    bool ok = true;
    for (size_t i = 0; i < COUNT_OF(attempts); i++) {
        ok &= ends_as(SUCCEEDED, &attempts[i], false);
        ok &= ends_as(attempts[i].is_allowed ? SUCCEEDED : FAILED, &attempts[i], true);
    }
    unlink("font");
    unlink("secret");
    rmdir(folder);
    return !ok;
}
