/* Text, for the checker's parser. Rust brings `memcpy` and its like. See stdlib.c. */
#include <string.h>
#include <wctype.h>

int strncmp(const char *left, const char *right, size_t count) {
    for (; count > 0; count--, left++, right++) {
        if (*left != *right || *left == '\0') {
            return (unsigned char)*left - (unsigned char)*right;
        }
    }
    return 0;
}

int iswspace(wint_t letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }
