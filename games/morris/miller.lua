-- A bot that looks as many turns ahead as its budget of positions allows.

local board = require("board")

local BUDGET, DEPTH_MAX, WON = 5000, 8, 100000

---A copy of the game, which the search changes and puts back.
---@class Position
---@field men table<string, integer>
---@field unplaced integer[]
---@field left integer[]
---@field flying boolean
---@field visited integer

---Men count most, then lines that lack only one, then room to move.
---@param position Position
local function worth(position, player)
  local men = position.men
  local totals = { [0] = 0, position.left[1] * 100, position.left[2] * 100 }
  for _, mill in ipairs(board.MILLS) do
    local a, b, c = men[mill[1]], men[mill[2]], men[mill[3]]
    if b == 0 then
      totals[a], totals[c] = totals[a] + 4, totals[c] + 4
      totals[a] = totals[a] + (a == c and 10 or 0)
    elseif a == 0 or c == 0 then
      totals[b] = totals[b] + (a == c and 8 or a + c == b and 14 or 4)
    elseif a == b and b == c then
      totals[b] = totals[b] + 12
    end
  end
  return totals[player] - totals[3 - player]
end

---Each is a move as a bot returns it.
---@param position Position
---@return string[][]
local function moves_of(position, player, is_taking)
  local men, moves = position.men, {}
  if is_taking or position.unplaced[player] > 0 then
    for index, point in
      ipairs(is_taking and board.exposed(men, 3 - player) or board.points_of(men, 0))
    do
      moves[index] = { is_taking and "take" or "place", point }
    end
    return moves
  end
  for _, from in ipairs(board.points_of(men, player)) do
    for _, to in ipairs(board.steps(men, from, position.flying and position.left[player] == 3)) do
      moves[#moves + 1] = { "move", from, to }
    end
  end
  return moves
end

---Makes a move with `way` 1, and takes it back with -1.
---@param position Position
local function apply(position, player, move, way)
  local men, forwards = position.men, way > 0
  if move[1] == "take" then
    men[move[2]], position.left[3 - player] =
      forwards and 0 or 3 - player, position.left[3 - player] - way
  elseif move[1] == "place" then
    men[move[2]], position.unplaced[player] =
      forwards and player or 0, position.unplaced[player] - way
  else
    men[move[2]], men[move[3]] = forwards and 0 or player, forwards and player or 0
  end
end

---Alpha-beta over `moves`. Taking a man is part of the turn that made the mill.
---@param position Position
---@return number worth, string[]? best
local function search(position, player, moves, depth, alpha, beta)
  local other, best = 3 - player, moves[1]
  if not best then
    return -WON - depth
  end
  for _, move in ipairs(moves) do
    position.visited = position.visited + 1
    apply(position, player, move, 1)
    local takes = move[1] ~= "take"
      and board.in_mill(position.men, move[#move])
      and moves_of(position, player, true)
    local value
    if takes and #takes > 0 then
      value = search(position, player, takes, depth, alpha, beta)
    elseif position.left[other] < 3 then
      value = WON + depth
    elseif depth == 1 then
      value = worth(position, player)
    else
      value = -search(position, other, moves_of(position, other), depth - 1, -beta, -alpha)
    end
    apply(position, player, move, -1)
    if value > alpha then
      alpha, best = value, move
    end
    if alpha >= beta or position.visited > BUDGET then
      break
    end
  end
  return alpha, best
end

return function(player)
  local game = State.public
  local position = { men = {}, flying = Game.options.flying, visited = 0 }
  position.unplaced, position.left = { table.unpack(game.unplaced) }, { table.unpack(game.left) }
  for point, man in pairs(game.men) do
    position.men[point] = man
  end
  local moves = Shuffle(moves_of(position, player, Game.phase == "taking"))
  local chosen = moves[1]
  for depth = 1, DEPTH_MAX do
    local _, best = search(position, player, moves, depth, -math.huge, math.huge)
    if position.visited > BUDGET then
      break
    end
    chosen = best or chosen
  end
  return table.unpack(chosen)
end
