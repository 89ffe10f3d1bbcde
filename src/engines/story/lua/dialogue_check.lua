-- What `toybox check` finds in a dialogue: missing nodes, unreachable ones and dead ends.
local END = "end"

---Where each node can lead. True stands for a function, which might lead anywhere.
---@param nodes table<string, DialogueNode>
---@return table<string, (string|true)[]>
local function links_of(nodes)
  local links = {}
  for name, node in pairs(nodes) do
    links[name] = {}
    for _, option in ipairs { node, table.unpack(node) } do
      if type(option) == "table" and option.to then
        table.insert(links[name], type(option.to) == "function" or option.to)
      end
    end
  end
  return links
end

---The nodes that a conversation is known to begin at.
---@param speaker Entity
---@return (string|true)[]
local function openings(speaker)
  local found = { type(speaker.opening) == "function" or speaker.opening or "start" }
  for _, attribute in ipairs { "topics", "told", "shown", "gifts" } do
    for _, answer in pairs(speaker[attribute] or {}) do
      if type(answer) == "table" and answer.to then
        found[#found + 1] = type(answer.to) == "function" or answer.to
      end
    end
  end
  for name, node in pairs(speaker.dialogue or {}) do
    if node.reachable then
      found[#found + 1] = name
    end
  end
  return found
end

---@param from (string|true)[]
---@param links table<string, (string|true)[]>
---@return table<string|true, boolean>
local function reached_from(from, links)
  local reached, waiting = {}, { table.unpack(from) }
  while #waiting > 0 do
    local name = table.remove(waiting)
    if not reached[name] then
      reached[name] = true
      for _, to in ipairs(links[name] or {}) do
        waiting[#waiting + 1] = to
      end
    end
  end
  return reached
end

---@param speaker Entity
---@param problem Problem
return function(speaker, problem)
  local nodes = speaker.dialogue or {}
  local links, starts = links_of(nodes), openings(speaker)
  local function complain(message, name, warning)
    problem(speaker, ("the dialogue of '%s' " .. message):format(speaker.id, name), warning)
  end
  local function check_targets(targets, first)
    for index = first, #targets do
      local to = targets[index]
      if to ~= true and to ~= END and not nodes[to] then
        complain("has no node '%s'", to)
      end
    end
  end

  check_targets(starts, speaker.dialogue and 1 or 2)
  local reached = reached_from(starts, links)
  for name, targets in pairs(links) do
    check_targets(targets, 1)
    local onward = reached_from(targets, links)
    if not (onward[END] or onward[true]) then
      complain("has a dead end: nothing leads from '%s' to \"end\"", name)
    end
    if not (reached[name] or reached[true]) then
      complain("never reaches '%s'; if code begins there, give it `reachable = true`", name, true)
    end
  end
end
