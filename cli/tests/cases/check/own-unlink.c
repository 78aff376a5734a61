// ISO C does not reserve `unlink`. This one is in another file, and clears the node.
struct node { struct node *next; int count; };
void unlink(struct node *);
int main(void) {
  struct node node = {0, 1};
  unlink(&node);
  return 10 / node.count;  // may fail: division
}
