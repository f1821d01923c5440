#include <eccel/api.h>

#define TEXT(number) #number
#define VERSION(major, minor, patch) TEXT(major) "." TEXT(minor) "." TEXT(patch)

const char *eccel_version(void) {
    return VERSION(ECCEL_VERSION_MAJOR, ECCEL_VERSION_MINOR, ECCEL_VERSION_PATCH);
}
