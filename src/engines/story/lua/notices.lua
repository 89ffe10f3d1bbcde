-- News of points and quests waits for the end of the command, so that it follows the story's own
-- account of what earned it.
local common = require "toybox.story.common"

local notices = {}

phrases {
  points = "*Your score goes up by {points}.*",
  points_lost = "*Your score goes down by {points}.*",
}

extend "story" { saved = { "notices_due", "points_due" } }

---@param text Markup?
---@param values Values?
function notices.post(text, values)
  if text then
    story.notices_due = story.notices_due or {}
    table.insert(story.notices_due, { text = text, values = values })
  end
end

---@param points integer
function notices.add_points(points)
  story.score = story.score + points
  story.points_due = (story.points_due or 0) + points
end

local function deliver()
  local due, points = story.notices_due, story.points_due
  if not (due or points) then
    return
  end
  story.notices_due, story.points_due = nil, nil
  for _, notice in ipairs(due or {}) do
    announce(notice.text, notice.values)
  end
  if points and points ~= 0 then
    local values = { points = common.counted(math.abs(points), "point") }
    announce(phrase(points > 0 and "points" or "points_lost"), values)
  end
end

-- Listening only now puts these after the story's own listeners, which may have news too.
on("loaded", function()
  for _, event in ipairs { "start", "welcome", "command", "finish" } do
    on(event, deliver)
  end
end)

return notices
