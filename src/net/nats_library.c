#include "net/nats_library.h"

#include "base/library.h"
#include "base/memory.h"

/* Its file is named by the release whose headers we were built with. */
#define QUOTED(text) #text
#define RELEASE(major, minor) QUOTED(major) "." QUOTED(minor)
#define NATS_RELEASE RELEASE(NATS_VERSION_MAJOR, NATS_VERSION_MINOR)

#define ROW(name) { #name, (void *)&nats.name },

NatsLibrary nats;

bool nats_library_load(Error *err)
{
    static const LibraryFunction functions[] = { NATS_FUNCTIONS(ROW) };
    return library_load("libnats.so." NATS_RELEASE, functions, COUNT_OF(functions), err) ||
           fail(err, err->code, "the bus needs its library (Debian's libnats%s): %s", NATS_RELEASE,
                err->message);
}
