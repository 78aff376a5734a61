// LLVM's `inferattrs` marks `closedir` as `nofree`, though it frees.
#include <dirent.h>
int main(void) {
  DIR *directory = opendir(".");
  if (!directory) return 0;
  struct dirent *entry = readdir(directory);
  if (!entry) return 0;
  char first = entry->d_name[0];  // may fail: bounds?, freed?, uninitialized?
  closedir(directory);
  return entry->d_name[0] == first;  // may fail: freed
}
