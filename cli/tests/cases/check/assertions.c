// An assertion fails only if its condition is false whenever it is tested.
#include <assert.h>
int input(void);
int main(void) {
  int one = 1, small = input() & 3, cells[4] = {0};
  assert(small < 4 || one == 2);
  switch (input()) {
  case 0: assert(small < 3); break;  // may fail: assertion
  case 1: assert(small == 1 || one == 2); break;  // may fail: assertion
  case 2: assert(small >= 0 && one == 2); break;  // fails: assertion
  case 3:
    assert(!"reached");  // fails: assertion
  case 4:
    if (small > 1) cells[small + 3] = 1;  // fails: bounds
    // A later `unreachable` must not prove the access before it.
    if (small > 1) __builtin_unreachable();
  }
  int index = input();
  cells[index] = 1;  // may fail: bounds
  return cells[index];
}
