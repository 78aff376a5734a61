// The C library calls this malloc, and writes this optind.
#include <stdio.h>
#include <string.h>
#include <unistd.h>
static _Alignas(16) char pool[1 << 20];
static size_t used;
int optind = 1;
void *malloc(size_t size) { void *block = pool + used; used += (size + 31) & ~15ul; return block; }
void *calloc(size_t count, size_t size) { void *block = pool + used; used += (count * size + 31) & ~15ul; return block; }
void *realloc(void *old, size_t size) { void *block = malloc(size); return old ? memmove(block, old, size) : block; }
void free(void *block) { (void)block; }
int main(void) {
  char *words[] = {"program", "-a", "-a", 0};
  while (getopt(3, words, "a") != -1) {}
  printf("%d\n", optind);
  printf("%d\n", used > 0);
}
