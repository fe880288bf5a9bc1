/* Loaded with LD_PRELOAD, this makes fsync and flock misbehave as the environment says. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>

static int fail_with(const char *variable) {
    const char *number = getenv(variable);
    errno = number ? atoi(number) : 0;
    return number ? -1 : 0;
}

int fsync(int file) {
    const char *signal = getenv("FSYNC_SIGNAL");
    if (signal) raise(atoi(signal));
    return fail_with("FSYNC_ERRNO");
}

int flock(int file, int operation) {
    return fail_with("FLOCK_ERRNO");
}
