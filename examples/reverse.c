#include <stdlib.h>

void reverse(char *text, long length) {
    if (length <= 0)
        return;
    for (long low = 0, high = length - 1; low < high; low++, high--) {
        if (high >= length)
            abort();
        char swapped = text[low];
        text[low] = text[high];
        text[high] = swapped;
    }
}
