-- Content that differs from seed to seed: who turns up and where, random text, and labyrinths.
local common = require "toybox.story.common"
local going = require "toybox.story.going"

local DEEPEST_PATTERN = 10
local OPTIONAL_CHANCE = 50

function shuffled(items)
  local copy = { table.unpack(items) }
  for index = #copy, 2, -1 do
    local other = math.random(index)
    copy[index], copy[other] = copy[other], copy[index]
  end
  return copy
end

function scatter(things, rooms)
  local order = shuffled(rooms)
  for index, item in ipairs(things) do
    (find(item) or the[item]):move(order[(index - 1) % #order + 1])
  end
end

function compose(pattern, parts)
  for _ = 1, DEEPEST_PATTERN do
    pattern = pattern:gsub("<([%w_]+)>", function(name)
      return pick(parts[name] or error(("compose has no part called '%s'"):format(name), 4))
    end)
  end
  return pattern
end

on("start", function()
  for _, item in ipairs(every "starts_in") do
    item:move(pick(common.refs(item.starts_in)))
  end
  local rivals = {}
  for _, item in ipairs(every "one_of") do
    rivals[item.one_of] = rivals[item.one_of] or {}
    table.insert(rivals[item.one_of], item)
  end
  for _, group in pairs(rivals) do
    table.remove(group, math.random(#group))
    for _, item in ipairs(group) do
      item:move(nil)
    end
  end
  for _, item in ipairs(every "appears") do
    if not chance(item.appears) then
      item:move(nil)
    end
  end
end)

extend_component "thing" {
  check = function(self, problem)
    common.check_ids(self, problem, "starts_in", self.starts_in)
  end,
}

---A labyrinth is laid on a grid, so that its map can be drawn.
local STEPS = {
  { way = "north", x = 0, y = 1 },
  { way = "east", x = 1, y = 0 },
  { way = "south", x = 0, y = -1 },
  { way = "west", x = -1, y = 0 },
}

---@class Cell
---@field room Entity
---@field x integer
---@field y integer
---@field depth integer

---@class Layout
---@field cells Cell[]
---@field at table<string, Cell|true> By position; true is kept clear for the way in.

---@class Opening
---@field from Cell
---@field way string
---@field x integer
---@field y integer

---@param x integer
---@param y integer
---@return string
local function position(x, y)
  return x .. "," .. y
end

---@param from Entity
---@param way string
---@param to Entity
local function connect(from, way, to)
  from[way], to[going.opposite(way)] = to.id, from.id
end

---The sides of placed rooms that have no exit yet, and that are `wanted`.
---@param layout Layout
---@param wanted fun(opening: Opening, beyond: Cell|true|nil): any
---@return Opening[]
local function openings(layout, wanted)
  local found = {}
  for _, cell in ipairs(layout.cells) do
    for _, step in ipairs(STEPS) do
      local opening = { from = cell, way = step.way, x = cell.x + step.x, y = cell.y + step.y }
      if not cell.room[step.way] and wanted(opening, layout.at[position(opening.x, opening.y)]) then
        found[#found + 1] = opening
      end
    end
  end
  return found
end

---@param layout Layout
---@param cell Cell
local function occupy(layout, cell)
  table.insert(layout.cells, cell)
  layout.at[position(cell.x, cell.y)] = cell
end

---@param layout Layout
---@param added Entity
---@param farthest boolean
local function attach(layout, added, farthest)
  local free = shuffled(openings(layout, function(opening, beyond)
    return not beyond and not added[going.opposite(opening.way)]
  end))
  local best = free[1]
    or error(("there is no free side by which to join '%s' on"):format(added.id), 0)
  -- The deeper of two makes winding paths rather than a clump.
  for index = 2, farthest and #free or math.min(2, #free) do
    best = free[index].from.depth > best.from.depth and free[index] or best
  end
  connect(best.from.room, best.way, added)
  occupy(layout, { room = added, x = best.x, y = best.y, depth = best.from.depth + 1 })
end

---@param layout Layout
local function add_loop(layout)
  local gaps = openings(layout, function(opening, beyond)
    return type(beyond) == "table" and not beyond.room[going.opposite(opening.way)]
  end)
  if #gaps > 0 then
    local gap = pick(gaps)
    connect(gap.from.room, gap.way, layout.at[position(gap.x, gap.y)].room)
  end
end

---The rooms that are in this game, but for the goal, with the entrance first.
---@param self Entity
---@return Entity[]
local function draw_rooms(self)
  local drawn, spare = {}, {}
  for _, candidate in ipairs(self:contents "room") do
    if candidate.id ~= self.goal and candidate.id ~= self.entrance then
      table.insert(candidate.optional and spare or drawn, candidate)
    end
  end
  local named = (self.goal and 1 or 0) + (self.entrance and 1 or 0)
  for _, candidate in ipairs(shuffled(spare)) do
    if self.size and #drawn + named < self.size or not self.size and chance(OPTIONAL_CHANCE) then
      drawn[#drawn + 1] = candidate
    end
  end
  drawn = shuffled(drawn)
  if self.entrance then
    table.insert(drawn, 1, the[self.entrance])
  end
  return drawn
end

---@param self Entity
local function lay_out(self)
  local drawn = draw_rooms(self)
  local layout = { cells = {}, at = {} }
  for _, step in ipairs(STEPS) do
    if step.way == self.heading then
      layout.at[position(-step.x, -step.y)] = true
    end
  end
  connect(
    the[self.from],
    self.heading,
    drawn[1] or error(("'%s' needs more rooms"):format(self.id), 0)
  )
  occupy(layout, { room = drawn[1], x = 0, y = 0, depth = 0 })
  for index = 2, #drawn do
    attach(layout, drawn[index], false)
  end
  for _ = 1, self.loops do
    add_loop(layout)
  end
  if self.goal then
    attach(layout, the[self.goal], true)
  end
  scatter(common.refs(self.scatter), drawn)
end

labyrinth = component "labyrinth" {
  is = "region",
  heading = "north",
  loops = 1,
  prepare = function(self)
    local own = self:contents "room"
    for _, inner in ipairs(own) do
      inner.reachable = true
    end
    -- Declared rather than spawned, so that they have their details as any room does.
    for number = #own + 1, self.filler and self.size or 0 do
      local id = ("%s_%d"):format(self.id, number)
      room(id) { is = self.filler, region = self.id, reachable = true }
    end
  end,
  start = lay_out,
  check = function(self, problem)
    if not self.from then
      problem(
        self,
        ("the labyrinth '%s' needs `from`, the room that leads into it"):format(self.id)
      )
    end
    for _, attribute in ipairs { "from", "goal", "entrance", "scatter" } do
      common.check_ids(self, problem, attribute, self[attribute])
    end
  end,
}
