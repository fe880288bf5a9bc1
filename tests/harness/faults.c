/* Loaded with LD_PRELOAD, this makes some system calls misbehave as the environment says. */
#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stddef.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static int fail_with(const char *variable) {
    const char *number = getenv(variable);
    errno = number ? atoi(number) : 0;
    return number ? -1 : 0;
}

int fsync(int file) {
    const char *signal = getenv("FSYNC_SIGNAL");
    if (signal) raise(atoi(signal));
    /* Another program takes the name "taken" while the draft is being flushed. */
    if (getenv("FSYNC_TAKES_NAME")) close(creat("taken", 0666));
    return fail_with("FSYNC_ERRNO");
}

int flock(int file, int operation) {
    return fail_with("FLOCK_ERRNO");
}

/* With CLOCK_SECONDS, the date and time stand still at so many seconds after 1970. The clocks that
   measure how long something takes go on. */
int clock_gettime(clockid_t clock, struct timespec *time) {
    const char *seconds = getenv("CLOCK_SECONDS");
    if (!seconds || clock != CLOCK_REALTIME) return syscall(SYS_clock_gettime, clock, time);
    *time = (struct timespec){.tv_sec = atol(seconds)};
    return 0;
}

/* With RENAME_ERRNO, a rename that must not replace fails, and so does a hard link, as on a USB
   stick. These calls do not go through the C library, so the kernel has to refuse them. */
__attribute__((constructor)) static void refuse_rename_and_link(void) {
    const char *number = getenv("RENAME_ERRNO");
    if (!number) return;
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_renameat2, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | atoi(number)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_linkat, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter))
        abort();
}
