#include "media/cards/number_format.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <strings.h>
#include <time.h>

#include "base/memory.h"

enum {
    DECIMALS_MAX = 15,
    SECONDS_PER_DAY = 86400,
    DAYS_TO_1970 = 25569,
    LAST_DAY = 2958465, /* the end of the year 9999 */
};

/* One section of a format's code. */
typedef struct {
    Buffer before;
    Buffer after;
    bool has_number;
    bool is_general;
    bool has_point;
    bool has_thousands;
    bool is_percent;
    bool has_date;
    bool has_time;
    bool has_seconds;
    bool is_duration;  /* its hours go past a day */
    bool is_beyond_us; /* it has a condition, or text among its digits */
    int commas;        /* since the last digit; each divides by a thousand */
    int whole_digits;
    int decimals;
    int optional_decimals;
} Format;

const char *number_format_built_in(long id)
{
    static const char *const codes[] = {
        [1] = "0",      [2] = "0.00",   [3] = "#,##0",     [4] = "#,##0.00",  [9] = "0%",
        [10] = "0.00%", [14] = "y",     [15] = "y",        [16] = "y",        [17] = "y",
        [18] = "h",     [19] = "hs",    [20] = "h",        [21] = "hs",       [22] = "yh",
        [37] = "#,##0", [38] = "#,##0", [39] = "#,##0.00", [40] = "#,##0.00", [45] = "hs",
        [46] = "[h]s",  [47] = "hs",
    };
    return id >= 0 && id < (long)COUNT_OF(codes) && codes[id] ? codes[id] : "General";
}

static void add_literal(Format *format, const char *start, const char *end)
{
    buffer_add(format->has_number ? &format->after : &format->before, start, (size_t)(end - start));
}

static void read_symbol(Format *format, const char *at)
{
    char symbol = (char)tolower((unsigned char)*at);
    if (strchr("0#?", symbol)) {
        format->has_number = true;
        format->has_thousands |= format->commas > 0;
        format->commas = 0;
        format->is_beyond_us |= format->after.size > 0;
        format->whole_digits += symbol == '0' && !format->has_point;
        format->decimals += format->has_point;
        format->optional_decimals += symbol != '0' && format->has_point;
    } else if (strchr("ydmhs", symbol)) {
        format->has_date |= symbol != 'h' && symbol != 's' && symbol != 'm';
        format->has_time |= symbol == 'h' || symbol == 's';
        format->has_seconds |= symbol == 's';
    } else if (symbol == '.') {
        format->has_point = true;
    } else if (symbol == ',') {
        format->commas += format->has_number;
    } else if (strchr("e/@", symbol)) {
        format->has_number = format->is_general = true;
    } else if (!format->is_general) {
        format->is_percent |= symbol == '%';
        add_literal(format, at, at + 1);
    }
}

/* `inside` follows the opening bracket. A colour is passed over. */
static void read_bracket(Format *format, const char *inside)
{
    if (*inside == '$') /* a currency, and then its locale */
        add_literal(format, inside + 1, inside + 1 + strcspn(inside + 1, "-]"));
    else if (*inside == '<' || *inside == '>' || *inside == '=')
        format->is_beyond_us = true;
    else if (*inside == 'h' || *inside == 'H')
        format->has_time = format->is_duration = true;
}

/* Returns where the next part begins. */
static const char *read_part(Format *format, const char *at)
{
    if (*at == '"' || *at == '[') {
        const char *end = strchrnul(at + 1, *at == '"' ? '"' : ']');
        if (*at == '"')
            add_literal(format, at + 1, end);
        else
            read_bracket(format, at + 1);
        return *end ? end + 1 : end;
    }
    if (strchr("\\_*", *at) && at[1]) {
        const char *end = at + 2;
        while ((*end & 0xc0) == 0x80)
            end++;
        if (*at == '\\')
            add_literal(format, at + 1, end);
        return end;
    }
    if (strncasecmp(at, "General", strlen("General")) == 0) {
        format->has_number = format->is_general = true;
        return at + strlen("General");
    }
    read_symbol(format, at);
    return at + 1;
}

static void format_free(Format *format)
{
    buffer_free(&format->before);
    buffer_free(&format->after);
}

/* Returns where the next section begins, or NULL after the last. */
static const char *read_section(Format *format, const char *at)
{
    while (*at && *at != ';')
        at = read_part(format, at);
    return *at ? at + 1 : NULL;
}

/* Reads the section for positive, negative or zero, or else the first. Returns which it read. */
static int choose_section(Format *format, const char *code, int wanted)
{
    const char *next = read_section(format, code);
    for (int section = 1; next && section <= wanted && !format->is_beyond_us; section++) {
        Format later = { 0 };
        next = read_section(&later, next);
        if (section == wanted) {
            format_free(format);
            *format = later;
            return section;
        }
        format_free(&later);
    }
    return 0;
}

static void write_day(int64_t since_1900, Buffer *out)
{
    struct tm day = { 0 };
    gmtime_r(&(time_t){ (since_1900 - DAYS_TO_1970) * SECONDS_PER_DAY }, &day);
    buffer_printf(out, "%04d-%02d-%02d", day.tm_year + 1900, day.tm_mon + 1, day.tm_mday);
}

static void write_moment(const Format *format, double days, Buffer *out)
{
    int64_t seconds = llround(days * SECONDS_PER_DAY);
    int in_day = (int)(seconds % SECONDS_PER_DAY);
    int hours = (int)((format->is_duration ? seconds : in_day) / 3600);
    if (format->has_date)
        write_day(seconds / SECONDS_PER_DAY, out);
    if (format->has_time)
        buffer_printf(out, " %d:%02d", hours, in_day / 60 % 60);
    if (format->has_seconds)
        buffer_printf(out, ":%02d", in_day % 60);
}

static void write_fixed(const Format *format, double value, Buffer *out)
{
    int decimals = format->decimals < DECIMALS_MAX ? format->decimals : DECIMALS_MAX;
    double scale = pow(10, decimals);
    char digits[64];
    /* Halves go up, as they do in a spreadsheet and not in printf. */
    snprintf(digits, sizeof digits, "%0*.*f", format->whole_digits + decimals + (decimals > 0),
             decimals, round(value * scale * (1 + 1e-15)) / scale);
    size_t whole = strcspn(digits, ".");
    size_t length = strlen(digits);
    for (int i = 0; i < format->optional_decimals && length > whole && digits[length - 1] == '0';
         i++)
        length--;
    length -= length == whole + 1;
    for (size_t i = 0; i < length; i++) {
        if (format->has_thousands && i > 0 && i < whole && (whole - i) % 3 == 0)
            buffer_add_char(out, ',');
        buffer_add_char(out, digits[i]);
    }
}

static void write_number(const Format *format, double size, Buffer *out)
{
    buffer_add_slice(out, buffer_slice(&format->before));
    if (format->is_general || size >= 1e15)
        buffer_printf(out, "%.*g", size < 1e9 ? 10 : 15, size);
    else if (format->has_number)
        write_fixed(format, size * (format->is_percent ? 100 : 1) / pow(1000, format->commas), out);
    buffer_add_slice(out, buffer_slice(&format->after));
}

void number_format_write(double value, const char *code, bool from_1904, Buffer *out)
{
    enum { POSITIVE, NEGATIVE, ZERO, DAYS_TO_1904 = 1462 };
    Format format = { 0 };
    int section = choose_section(&format, code, value > 0 ? POSITIVE : value < 0 ? NEGATIVE : ZERO);
    bool is_moment = format.has_date || format.has_time;
    if (is_moment && value >= 0 && value <= LAST_DAY) {
        write_moment(&format, from_1904 && format.has_date ? value + DAYS_TO_1904 : value, out);
    } else if (is_moment || format.is_beyond_us || (!format.has_number && section == POSITIVE)) {
        buffer_printf(out, "%.15g", value);
    } else {
        buffer_add_text(out, value < 0 && section != NEGATIVE ? "-" : "");
        write_number(&format, fabs(value), out);
    }
    format_free(&format);
}
