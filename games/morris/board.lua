-- The board's lines. `men` maps each point to the player who is on it, or to 0.

local board = {}

---@type string[][]
board.MILLS = {}
---@type string[]
board.POINTS = {}
---@type table<string, string[]>
board.neighbours = {}
---For each point, the other two of each mill through it.
---@type table<string, string[][]>
local partners = {}

local ACROSS = "a7d7g7 b6d6f6 c5d5e5 a4b4c4 e4f4g4 c3d3e3 b2d2f2 a1d1g1"
local DOWN = "a7a4a1 b6b4b2 c5c4c3 d7d6d5 d3d2d1 e5e4e3 f6f4f2 g7g4g1"

for first, middle, last in (ACROSS .. " " .. DOWN):gmatch("(%w%w)(%w%w)(%w%w)") do
  table.insert(board.MILLS, { first, middle, last })
  for _, line in ipairs({
    { first, middle, last },
    { middle, first, last },
    { last, middle, first },
  }) do
    local point = line[1]
    if not partners[point] then
      table.insert(board.POINTS, point)
      partners[point], board.neighbours[point] = {}, {}
    end
    table.insert(partners[point], { line[2], line[3] })
    table.insert(board.neighbours[point], line[2])
  end
  table.insert(board.neighbours[middle], last)
end

function board.in_mill(men, point)
  local player, across, down = men[point], partners[point][1], partners[point][2]
  return (men[across[1]] == player and men[across[2]] == player)
    or (men[down[1]] == player and men[down[2]] == player)
end

---Bots spend most of their time here, and counting is quicker than `ipairs`.
---@param points string[]
---@return string[]
local function among(points, men, player)
  local found = {}
  for index = 1, #points do
    if men[points[index]] == player then
      found[#found + 1] = points[index]
    end
  end
  return found
end

---@return string[]
function board.points_of(men, player)
  return among(board.POINTS, men, player)
end

---The player's men that can be taken.
---@return string[]
function board.exposed(men, player)
  local all, loose = board.points_of(men, player), {}
  for _, point in ipairs(all) do
    loose[#loose + 1] = not board.in_mill(men, point) and point or nil
  end
  return #loose > 0 and loose or all
end

---Where the man on a point can go.
---@return string[]
function board.steps(men, from, flies)
  return among(flies and board.POINTS or board.neighbours[from], men, 0)
end

return board
