// The tracker decoder needs only these of C++'s library, which would tie the program to a new system.

#include <stdlib.h>

void *operator new(size_t size) { return calloc(size ? size : 1, 1); }
void *operator new[](size_t size) { return operator new(size); }
void operator delete(void *memory) { free(memory); }
void operator delete[](void *memory) { free(memory); }
