-- Graded hints: a nudge first, and the answer only to those who keep asking.
local common = require "toybox.story.common"

phrases {
  hint_none = "Nothing seems to be holding you up just now. Explore, examine what is "
    .. "mentioned, and talk to whoever you meet.",
  hint_more = "{link} ({left} more)",
  hint_last = "*That is all there is to tell.*",
  hint_others = "You might also be wondering:{br}{list}",
  hint_unknown = "There is no hint about that just now.",
}

---@type Entity[]
local hints = {}

hint = common.with_lines(component "hint" {
  is = "entity",
  prepare = function(self)
    hints[#hints + 1] = self
  end,
  check = function(self, problem)
    common.check_ids(self, problem, "where", self.where)
    if #self.lines == 0 then
      problem(self, ("the hint '%s' has nothing to say"):format(self.id))
    end
  end,
})

extend_component "player" { kept = { hints_read = {} } }

---@param place Entity A room or a region.
---@param asker Entity
---@return boolean
local function has_been_to(place, asker)
  if place.room then
    return asker:knows(place) or asker:within(place)
  end
  for _, inner in ipairs(place:contents()) do
    if (inner.room or inner.region) and has_been_to(inner, asker) then
      return true
    end
  end
  return false
end

---Without a condition, a puzzle is open once its place has been seen.
---@param puzzle Entity
---@param asker Entity
---@return boolean
local function is_open(puzzle, asker)
  if puzzle.solved and puzzle:solved(asker) then
    return false
  end
  if puzzle.when or not puzzle.where then
    return common.holds(puzzle.when, puzzle, asker)
  end
  local seen = common.filter(common.refs(puzzle.where), function(place)
    return has_been_to(the[place], asker)
  end)
  return #seen > 0
end

---The open puzzles, with those of this place first.
---@param asker Entity
---@return Entity[]
local function open_puzzles(asker)
  local near, far = {}, {}
  for _, puzzle in ipairs(hints) do
    if is_open(puzzle, asker) then
      table.insert(puzzle.where and common.is_in(asker, puzzle.where) and near or far, puzzle)
    end
  end
  return table.move(far, 1, #far, #near + 1, near)
end

---@param puzzle Entity
---@param label string
---@return Markup
local function link_to(puzzle, label)
  return common.link(label, "hint " .. puzzle.id:gsub("_", " "))
end

---@param puzzles Entity[]
---@param topic string
---@return Entity?
local function puzzle_about(puzzles, topic)
  local typed = common.words(topic)
  local best, most = nil, 0
  for _, puzzle in ipairs(puzzles) do
    if table.concat(common.words(puzzle.id), " ") == table.concat(typed, " ") then
      return puzzle
    end
    local words = table.concat(common.words(puzzle.id .. " " .. (puzzle.title or "")), " ")
    local matched = #common.filter(typed, function(word)
      return word ~= "the" and common.among(words, word)
    end)
    if matched > most then
      best, most = puzzle, matched
    end
  end
  return best
end

---@param puzzle Entity
---@param asker Entity
local function reveal(puzzle, asker)
  local read = math.min((asker.hints_read[puzzle.id] or 0) + 1, #puzzle.lines)
  asker.hints_read[puzzle.id] = read
  local lines = { ("**%s**"):format(puzzle.title or common.capital(puzzle:get "name")) }
  for step = 1, read do
    lines[#lines + 1] = ("%d. %s"):format(
      step,
      common.text(puzzle.lines[step], puzzle, asker) or ""
    )
  end
  say(table.concat(lines, "{br}"))
  local left = #puzzle.lines - read
  say(
    phrase(left > 0 and "hint_more" or "hint_last", { link = link_to(puzzle, "A stronger hint") }),
    { left = left }
  )
end

verb "hint" {
  "hint/hints/clue/stuck/walkthrough",
  "hint/hints/clue [topic]",
  meta = true,
  help = "HINT gives a nudge about what is holding you up. Ask again for a stronger one; "
    .. "the last is the answer.",
  run = function(act)
    local puzzles = open_puzzles(act.actor)
    local chosen = puzzles[1] ---@type Entity?
    if act.topic then
      chosen = puzzle_about(puzzles, act.topic)
    end
    if story.doomed then
      say(phrase "unwinnable")
    end
    if chosen then
      reveal(chosen, act.actor)
    else
      say(phrase(puzzles[1] and "hint_unknown" or "hint_none"))
    end
    local others = {}
    for _, puzzle in ipairs(puzzles) do
      if puzzle ~= chosen then
        others[#others + 1] = link_to(puzzle, puzzle.title or puzzle:get "name")
      end
    end
    return others[1] and phrase("hint_others", { list = table.concat(others, "{br}") })
  end,
}
