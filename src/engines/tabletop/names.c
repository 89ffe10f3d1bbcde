#include "engines/tabletop/names.h"

#include <stdio.h>

#include "base/json.h"
#include "base/text.h"

Name name_of(char letter, int64_t number)
{
    Name name = { { letter } };
    int_to_text(name.text + 1, number);
    return name;
}

Name name_of_seat(int seat)
{
    Name name;
    snprintf(name.text, sizeof name.text, "Seat %d", seat + 1);
    return name;
}

bool name_read(const char *text, char letter, int64_t *number)
{
    if (text[0] != letter || text[1] < '0' || text[1] > '9' || (text[1] == '0' && text[2]))
        return false;
    return text_to_int(text + 1, number) && *number <= JSON_SAFE_INT;
}
