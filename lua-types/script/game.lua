---@meta
-- What both server.lua and run.lua can use. In run.lua it can only be read.

---A player's number, from 1 to `Game.players`.
---@alias Player integer

---Everything that lasts from one action to the next. It holds plain data and Dice.
---Any key besides these two is seen by nobody, and is absent in run.lua.
---@class State
---@field public table<string, any> Everybody sees this.
---@field private table<Player, table<string, any>> Each player sees their own.
---@field [string] any
State = {}

---@class Placing
---@field player Player
---@field place integer From 1. Equal places are a draw.
---@field score integer

---@class Game
---@field players integer How many began the match.
---@field playing Player[] Those who are still in it, in order.
---@field names string[] Each player's name.
---@field options table<string, any> The manifest's options, as the host has set them.
---@field match integer 1 for the table's first match, 2 for the rematch.
---@field turn Player? Whose turn it is. With nil, everybody may move.
---@field phase string? A move that names a phase is on offer only in that one.
---@field waiting Player[] Those who may move now.
---@field result Placing[]? Best first, once the match is over.
---@field time integer? Milliseconds since 1970, while an action is being played.
Game = {}

---@param player Player
---@return boolean playing False once they are out of the match.
function Game.is_playing(player) end

---The next player who is still in, going round the table.
---@param player Player
---@return Player
function Game.after(player) end

---@alias Face integer|string

---A handful of dice: a list of the faces that are showing, which `#`, `ipairs`, `table.remove` and
---`table.sort` work on. It can be kept in `State`.
---@class Dice
---@field [integer] Face
---@field faces integer|Face[] As given to `Dice.new`.
Dice = {}

---Makes dice, each showing its first face.
---@param count integer
---@param faces? integer|Face[] A number of sides (6 unless given), or the faces themselves.
---@return Dice
function Dice.new(count, faces) end

---Rolls them all, or those at the given places in the list.
---@param which? integer[]
---@return Dice self
function Dice:roll(which) end

---@return integer sum Of the faces that are numbers.
function Dice:sum() end

---How many show any of these faces.
---@param ... Face
---@return integer
function Dice:count(...) end

---@return Dice
function Dice:copy() end

---Rolls an expression such as `4d6kh3+2`.
---@param expression string
---@return number total
---@return string working
function Dice.total(expression) end
