// What Jansson's configure script would find.
#define HAVE_STDINT_H 1
#define USE_WINDOWS_CRYPTOAPI 1
#define INITIAL_HASHTABLE_ORDER 3

// Its private UTF-8 functions would clash with easel's in a static link.
#define utf8_encode jansson_utf8_encode
#define utf8_check_first jansson_utf8_check_first
#define utf8_check_full jansson_utf8_check_full
#define utf8_check_string jansson_utf8_check_string
#define utf8_iterate jansson_utf8_iterate
