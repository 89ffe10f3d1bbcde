-- Quests, their objectives, and the journal.
local common = require "toybox.story.common"
local notices = require "toybox.story.notices"

phrases {
  quest_begun = "**New quest:** [{title}](journal)",
  quest_progress = "*{objective}: {progress} of {goal}.*",
  quest_objective = "*{objective}: done.*",
  quest_done = "**Quest complete:** {title}",
  quest_failed = "**Quest failed:** {title}",
  journal_empty = "Your journal is blank so far. Give it time.",
}

---@type Entity[]
local quests = {}

---@param self Entity
---@param id string
---@return Objective
local function objective_called(self, id)
  return common.only(self.objectives, function(objective)
    return objective[1] == id
  end) or error(("the quest '%s' has no objective '%s'"):format(self.id, id), 3)
end

---@param self Entity
---@param id string
---@return boolean
local function reached(self, id)
  return (self.progress[id] or 0) >= (objective_called(self, id).goal or 1)
end

---@param self Entity
---@param objective Objective
---@return boolean
local function is_revealed(self, objective)
  return not objective.needs or reached(self, objective.needs)
end

---@param self Entity
---@param state string
---@param announcement string
---@param hook string
local function change_state(self, state, announcement, hook)
  self.state = state
  notices.post(phrase(announcement, { title = self.title or self:get "name" }))
  notices.post(common.text(self[hook], self, player), { self = self })
end

---@param self Entity
local function complete(self)
  if self.state ~= "done" and self.state ~= "failed" then
    change_state(self, "done", "quest_done", "completed")
    notices.add_points(self.points or 0)
  end
end

---@param self Entity
local function complete_if_met(self)
  local left = common.filter(self.objectives, function(objective)
    return not objective.optional and not reached(self, objective[1])
  end)
  if #left == 0 and #self.objectives > 0 then
    complete(self)
  end
end

---@param self Entity
---@param objective Objective
---@param progress integer
local function set_progress(self, objective, progress)
  local id, goal = objective[1], objective.goal or 1
  local before = self.progress[id] or 0
  progress = math.min(progress, goal)
  if progress == before or before >= goal then
    return
  end
  self.progress[id] = progress
  if self.state == "open" and progress > before and is_revealed(self, objective) then
    local name = progress == goal and "quest_objective" or "quest_progress"
    notices.post(phrase(name, { objective = objective[2] }), { progress = progress, goal = goal })
  end
end

---@param self Entity
local function refresh(self)
  for _, objective in ipairs(self.objectives) do
    if (objective.count or objective.when) and is_revealed(self, objective) then
      local met = objective.when and objective.when(self, player) and (objective.goal or 1)
      set_progress(self, objective, met or objective.count and objective.count(self, player) or 0)
    end
  end
  complete_if_met(self)
end

quest = component "quest" {
  is = "entity",
  objectives = {},
  saved = { progress = {}, "state" },
  reached = reached,
  complete = complete,
  begin = function(self)
    if not self.state then
      change_state(self, "open", "quest_begun", "begun")
      refresh(self)
    end
  end,
  fail = function(self)
    if self.state == "open" then
      change_state(self, "failed", "quest_failed", "failed")
    end
  end,
  -- Progress counts before the quest has begun, since players do things in any order.
  advance = function(self, id, amount)
    set_progress(self, objective_called(self, id), (self.progress[id] or 0) + (amount or 1))
    if self.state == "open" then
      refresh(self)
    end
  end,
  prepare = function(self)
    quests[#quests + 1] = self
    if self.begins == true then
      self.state = "open"
    end
  end,
  check = function(self, problem)
    for _, objective in ipairs(self.objectives) do
      if type(objective[1]) ~= "string" or type(objective[2]) ~= "string" then
        problem(self, ("an objective of '%s' needs an id and then its text"):format(self.id))
      elseif objective.needs and not pcall(objective_called, self, objective.needs) then
        problem(self, ("the quest '%s' has no objective '%s'"):format(self.id, objective.needs))
      end
    end
  end,
}

on("command", function(actor, _, understood)
  for _, one in ipairs(understood and quests or {}) do
    if one.state == "open" then
      refresh(one)
    elseif not one.state and one.begins and common.holds(one.begins, one, actor) then
      one:begin()
    end
  end
end)

---@param self Entity
---@param viewer Entity
---@return table
local function journal_entry(self, viewer)
  local objectives = {}
  for _, objective in ipairs(self.objectives) do
    if is_revealed(self, objective) then
      objectives[#objectives + 1] = {
        text = objective[2],
        done = reached(self, objective[1]) or self.state == "done" and not objective.optional,
        progress = objective.goal and (self.progress[objective[1]] or 0),
        goal = objective.goal,
      }
    end
  end
  return {
    title = self.title or self:get "name",
    text = common.text(self.text, self, viewer),
    done = self.state == "done",
    failed = self.state == "failed",
    objectives = objectives,
  }
end

on("journal", function(viewer, add)
  for _, state in ipairs { "open", "done", "failed" } do
    for _, one in ipairs(quests) do
      if one.state == state then
        add(journal_entry(one, viewer))
      end
    end
  end
end)

---@param entry table
---@return Markup
local function entry_text(entry)
  local lines = {
    ("**%s**%s"):format(
      entry.title,
      entry.done and " (done)" or entry.failed and " (failed)" or ""
    ),
  }
  if not (entry.done or entry.failed) then
    lines[#lines + 1] = entry.text
    for _, objective in ipairs(entry.objectives or {}) do
      local tally = objective.done and " (done)"
        or objective.goal and (" (%d of %d)"):format(objective.progress, objective.goal)
      lines[#lines + 1] = "• " .. objective.text .. (tally or "")
    end
  end
  return table.concat(lines, "{br}")
end

verb "journal" {
  "journal/j/quests/quest/objectives/goals/tasks/notes",
  meta = true,
  help = "JOURNAL, or J, lists your quests and what is left to do.",
  run = function(act)
    local entries = {}
    raise("journal", act.actor, function(entry)
      entries[#entries + 1] = entry_text(entry)
    end)
    return entries[1] and table.concat(entries, "\n\n") or phrase "journal_empty"
  end,
}
