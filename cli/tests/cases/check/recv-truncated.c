// With `MSG_TRUNC`, `recv` gives the length of the datagram, and not what it stored.
#include <sys/socket.h>
int main(void) {
  int ends[2];
  char buffer[8];
  if (socketpair(AF_UNIX, SOCK_DGRAM, 0, ends)) return 0;
  send(ends[0], "0123456789", 10, 0);
  long length = recv(ends[1], buffer, sizeof buffer, MSG_TRUNC);
  if (length > 0) buffer[length - 1] = 0;  // may fail: bounds
  return 0;
}
