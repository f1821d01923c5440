#include "side_file.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lines.h"

outcome spare_input(const char *input, const char *path) {
    struct stat read, written;
    if (is_standard_input(input) ? fstat(STDIN_FILENO, &read) != 0 : stat(input, &read) != 0) {
        return report(BAD_INPUT, "cannot open %s: %s", input != NULL ? input : "<stdin>",
                      strerror(errno));
    }
    bool same = path != NULL && stat(path, &written) == 0 && S_ISREG(read.st_mode) &&
                read.st_dev == written.st_dev && read.st_ino == written.st_ino;
    return same ? report(BAD_INPUT, "%s is the input; write to another file", path) : DONE;
}

outcome side_file_open(side_file *file, const char *path) {
    *file = (side_file){.path = path};
    if (path == NULL) {
        return DONE;
    }
    file->stream = fopen(path, "wxe");
    file->is_new = file->stream != NULL;
    if (!file->is_new) {
        file->stream = fopen(path, "ae");
    }
    return file->stream != NULL ? DONE
                                : report(BAD_INPUT, "cannot create %s: %s", path, strerror(errno));
}

static bool is_open_as(const struct stat *file, int descriptor) {
    struct stat other;
    return fstat(descriptor, &other) == 0 && other.st_dev == file->st_dev &&
           other.st_ino == file->st_ino;
}

/* A path such as /dev/stdout may lead to a file that holds this run's results already. */
static bool is_stale(int descriptor) {
    struct stat file;
    return fstat(descriptor, &file) == 0 && S_ISREG(file.st_mode) &&
           !is_open_as(&file, STDOUT_FILENO) && !is_open_as(&file, STDERR_FILENO);
}

FILE *side_file_begin(side_file *file) {
    file->begun = true;
    fflush(stdout);
    FILE *stream = file->stream;
    if (stream != NULL && is_stale(fileno(stream)) && ftruncate(fileno(stream), 0) != 0) {
        file->error = errno;
    }
    return stream;
}

outcome side_file_json(side_file *file, json_t *root) {
    if (root == NULL) {
        return report_status(ECCEL_OUT_OF_MEMORY);
    }
    FILE *stream = side_file_begin(file);
    if (stream != NULL) {
        json_dumpf(root, stream, JSON_INDENT(2) | JSON_REAL_PRECISION(7));
        fputc('\n', stream);
    }
    json_decref(root);
    return DONE;
}

outcome side_file_close(side_file *file, outcome result) {
    if (file->stream == NULL) {
        return result;
    }
    bool failed = ferror(file->stream) != 0;
    if (fclose(file->stream) != 0 || failed) {
        file->error = errno;
    }
    if (file->error != 0) {
        return report(UNFINISHED, "cannot write to %s: %s", file->path, strerror(file->error));
    }
    if (file->is_new && !file->begun) {
        remove(file->path);
    }
    return result;
}
