#include "hw/embedded.h"

#include <stdio.h>
#include <string.h>

const struct embedded *embedded_kernel(const char *name) {
    char path[64];
    snprintf(path, sizeof path, "kernels/%s.kernel", name);
    for (const struct embedded *file = embedded_files; file->path; file++)
        if (strcmp(file->path, path) == 0)
            return file;
    return NULL;
}
