-- The globals of run.lua that are written in Lua, and the functions that the engine calls.

local plain = require("toybox.script.plain")
local sets = require("toybox.script.sets")
local text = require("toybox.script.text")
local widgets = require("toybox.script.widgets")

local drawing = {}

local offered = {} ---@type table[] As in the viewer's `offers` item.

---@param row Set[]
---@return boolean
local function row_has(row, ...)
  for at = 1, select("#", ...) do
    if not row[at] or not sets.has(row[at], (select(at, ...))) then
      return false
    end
  end
  return true
end

UI = require("toybox.script.ui")

rawset(Game, "can", function(move, ...)
  for _, offer in ipairs(offered) do
    for _, row in ipairs(offer.name == move and offer.legal or {}) do
      if row_has(row, ...) then
        return true
      end
    end
  end
  return false
end)

---@param me Player?
---@param offers table[]
---@param is_default boolean
---@return Widget[]
function drawing.widgets(me, offers, is_default)
  offered = offers
  widgets.begin()
  if is_default or not Draw then
    plain(me)
  else
    Draw(me)
  end
  return widgets.finish()
end

---@param me Player?
---@param offers table[]
---@param is_default boolean
---@return string
function drawing.text(me, offers, is_default)
  return text(drawing.widgets(me, offers, is_default), offers)
end

return drawing
