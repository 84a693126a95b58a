// GNU's <stdlib.h> also declares uint, ushort and ulong, and so does every header that includes it.
#include_next <stdlib.h>
#include <sys/types.h>
