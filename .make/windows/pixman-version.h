// The oldest pixman that a supported Debian has. cairo asks only whether it is older than that.
#define PIXMAN_VERSION_ENCODE(major, minor, micro) ((major)*10000 + (minor)*100 + (micro))
#define PIXMAN_VERSION PIXMAN_VERSION_ENCODE(0, 42, 2)
#define PIXMAN_VERSION_STRING "0.42.2"
#define PIXMAN_API
