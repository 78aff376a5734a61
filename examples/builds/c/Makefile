# Nothing here knows of Tarski.
CFLAGS = -O2 -Wall -Werror
CPPFLAGS = -DSIZE=8

sum: main.o libring.a
	$(CC) $(LDFLAGS) main.o -L. -lring -o $@

libring.a: ring.o
	$(AR) rcs $@ $^

main.o ring.o: ring.h
