// Ten million calls deep, which only tail calls survive, with a block that could be a stack slot.
#include <stdio.h>
#include <stdlib.h>
static long odd(long n, long sum);
__attribute__((noinline)) static void fill(long *cells, long n) { cells[n & 3] = n; }
__attribute__((noinline)) static long even(long n, long sum) {
  if (n == 0) return sum;
  long *cells = calloc(4, sizeof *cells);
  fill(cells, n);
  sum += cells[2];
  free(cells);
  return odd(n - 1, sum);
}
__attribute__((noinline)) static long odd(long n, long sum) { return n == 0 ? sum : even(n - 1, sum + 1); }
int main(int argc, char **argv) { printf("%ld\n", even(10000000L * argc, 0)); }
