#include "cards/marks.h"

#include "base/frames.h"

void marks_add(Buffer *drawing, const Mark *mark)
{
    frames_add(drawing, (Slice){ (const char *)&mark->style, sizeof mark->style });
    frames_add(drawing, mark->text);
    frames_add(drawing, mark->pictures);
}

bool marks_take(Slice *drawing, Mark *mark)
{
    Slice style;
    if (!frames_take(drawing, &style) || style.size != sizeof mark->style)
        return false;
    memcpy(&mark->style, style.data, style.size);
    return frames_take(drawing, &mark->text) && frames_take(drawing, &mark->pictures);
}
