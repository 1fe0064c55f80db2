#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "command.h"

static mode_t default_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* Beside the file, so that rename can replace it. Through a link, its target is replaced. */
static FILE *open_temporary(destination *self, const struct stat *existing) {
    self->path = existing ? realpath(self->name, NULL) : strdup(self->name);
    if (!self->path || (existing && access(self->path, W_OK) != 0))
        return NULL;
    const char *slash = strrchr(self->path, '/');
    int folder_length = slash ? (int)(slash + 1 - self->path) : 0;
    char *temporary = NULL;
    if (asprintf(&temporary, "%.*s.ptxkit-XXXXXX", folder_length, self->path) < 0)
        return NULL;
    int file = mkstemp(temporary);
    if (file < 0) {
        free(temporary);
        return NULL;
    }
    self->temporary = temporary;
    /* Only root may give a file away; for others the copy is theirs, as with an editor. */
    if ((existing && fchown(file, existing->st_uid, existing->st_gid) != 0 && errno != EPERM) ||
        fchmod(file, existing ? existing->st_mode & 07777 : default_mode()) != 0) {
        close(file);
        return NULL;
    }
    return fdopen(file, "wb");
}

exit_status open_destination(destination *self, const char *path, const channels *to) {
    *self = (destination){.name = "standard output", .stream = stdout};
    if (!path || strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0)
        return EXIT_FINE;
    self->name = path;
    struct stat existing;
    bool exists = stat(path, &existing) == 0;
    if (exists && !S_ISREG(existing.st_mode))
        self->stream = fopen(path, "wb");
    else
        self->stream = open_temporary(self, exists ? &existing : NULL);
    if (self->stream)
        return EXIT_FINE;
    self->error = errno;
    return close_destination(self, false, to);
}

static ptxk_status write_to_destination(void *context, const char *data, size_t length) {
    destination *self = context;
    if (!self->error && fwrite(data, 1, length, self->stream) != length)
        self->error = errno;
    return self->error ? PTXK_INVALID : PTXK_OK; /* stops the job; closing tells why */
}

ptxk_output destination_output(destination *self) {
    return (ptxk_output){write_to_destination, self};
}

exit_status close_destination(destination *self, bool keep, const channels *to) {
    if (self->stream && (self->stream == stdout ? fflush : fclose)(self->stream) != 0 &&
        !self->error)
        self->error = errno;
    if (self->temporary && keep && !self->error && rename(self->temporary, self->path) != 0)
        self->error = errno;
    if (self->temporary && (!keep || self->error))
        unlink(self->temporary);
    free(self->temporary);
    free(self->path);
    if (self->error == EPIPE)
        return EXIT_TROUBLE;
    return self->error ? complain(to, self->name, "%s", strerror(self->error)) : EXIT_FINE;
}
