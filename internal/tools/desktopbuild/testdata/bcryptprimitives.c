// Go's runtime needs this function of Windows 10, which Wine 8.0 lacks. It has an older one that does the same.
#include <stddef.h>

unsigned char __stdcall SystemFunction036(void *buffer, unsigned long size);

__declspec(dllexport) int __stdcall ProcessPrng(void *buffer, size_t size) { return SystemFunction036(buffer, size); }
