local visit = require "toybox.story.core.visit"

---@type table<string, function[]>
local listeners = {}
local NONE = {}

function on(event, listener)
  visit.need_loading("a listener")
  assert(type(listener) == "function", "on needs the name of an event and a function")
  listeners[event] = listeners[event] or {}
  table.insert(listeners[event], listener)
end

function raise(event, ...)
  for _, listener in ipairs(listeners[event] or NONE) do
    local result = listener(...)
    if result ~= nil then
      return result
    end
  end
end
