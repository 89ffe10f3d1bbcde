-- Points for deeds, and saying so when the story can no longer be won.
local common = require "toybox.story.common"
local notices = require "toybox.story.notices"

phrases {
  score = "You have scored {score} of a possible {max}, in {turns}.",
  score_open = "You have scored {score}, in {turns}.",
  score_none = "Nobody is keeping score. You have taken {turns}.",
  score_rank = "That makes you: **{rank}**.",
  unwinnable = "**The story can no longer be won from here.** You can [undo](undo) to "
    .. "before it went wrong.",
  winnable = "Nothing that you have done is known to have spoiled your chances.",
}

deed = component "deed" { is = "entity", points = 1, saved = { "earned" } }

---@param id Ref
---@return Entity
local function deed_called(id)
  local found = find(id)
  return found and found.deed and found or error(("there is no deed called '%s'"):format(id), 3)
end

function award(id)
  local done = deed_called(id)
  if done.earned then
    return false
  end
  done.earned = true
  notices.add_points(done.points)
  return true
end

function earned(id)
  return deed_called(id).earned == true
end

function unwinnable(text)
  if not story.doomed then
    story.doomed = true
    if text then
      announce(text)
    end
    notices.post(phrase "unwinnable")
  end
end

extend "story" {
  saved = { "doomed" },
  prepare = function(self)
    local total = 0
    for _, source in ipairs(every "points") do
      total = total + ((source.deed or source.quest) and math.max(0, source.points) or 0)
    end
    if not self.max_score and total > 0 then
      self.max_score = total
    end
  end,
}

on("status", function(_, add)
  if story.doomed then
    add("Outlook", "Cannot be won")
  end
end)

local function tell_score()
  local points = story.score or 0
  local name = story.max_score and "score" or points ~= 0 and "score_open" or "score_none"
  say(
    phrase(name),
    { score = points, max = story.max_score, turns = common.counted(story.turns, "turn") }
  )
  local best
  for least in pairs(story.ranks or {}) do
    best = least <= points and math.max(least, best or least) or best
  end
  if best then
    say(phrase "score_rank", { rank = story.ranks[best] })
  end
end

verb "score" {
  "score/points",
  meta = true,
  help = "SCORE says how you are doing, and FULL SCORE what the points were for.",
  run = tell_score,
}

verb "full_score" {
  "full/fullscore/achievements",
  "full score",
  meta = true,
  run = function()
    tell_score()
    local lines = {}
    for _, source in ipairs(every "points") do
      if source.earned or source.quest and source.state == "done" then
        lines[#lines + 1] = ("%d for %s"):format(source.points, source.title or source:get "name")
      end
    end
    return lines[1] and table.concat(lines, "{br}")
  end,
}

verb "winnable" {
  "winnable",
  meta = true,
  run = function()
    return phrase(story.doomed and "unwinnable" or "winnable")
  end,
}
