-- Where exits lead before play has begun, for checking a story and for drawing its map.
local exits = require "toybox.story.core.exits"

local exit_targets = {}

---The id that an exit names, asking any function as the first player would.
---@param room Entity
---@param way string
---@return Ref?
function exit_targets.id(room, way)
  local value = room[way]
  if type(value) == "function" then
    local ran, result = pcall(value, room, the.player)
    value = ran and result
  end
  value = type(value) == "table" and value.to or value
  return exits.is_id(value) and value or nil
end

---@param room Entity
---@param way string
---@return Entity?
function exit_targets.room_beyond(room, way)
  local target = find(exit_targets.id(room, way))
  if target and target.between then
    return exits.far_side(target, room)
  end
  return target and target.room and target or nil
end

return exit_targets
